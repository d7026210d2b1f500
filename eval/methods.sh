# The thesis's methods in the mean over each kind of dev set.
methods=lead,centroid,itemsets,textrank,textrank-w2v,textrank-tfidf,textrank-sif,lexrank,lsa,msv
methods+=,lin-bilmes-2010,lin-bilmes-2011,mmr,kageback,docemb,embdist-sentence,embdist-word

means() {
	scores set,method,rouge1_f1,rouge2_f1 "$@" --method $methods --measures 1,2 | grep '^mean '
}

echo "### The thesis's methods on the dev sets"
echo
header Method "One document" "Many documents" "With a query"
means "$DATA"/{cnn,scisumm,scitldr}/dev.jsonl.zst >"$WORK/one"
means "$DATA"/{multinews,neus,opinosis}/dev.jsonl.zst >"$WORK/many"
means "$DATA"/{squality,qmsum,mediqa,tdqfs}/dev.jsonl.zst >"$WORK/query"
paste "$WORK"/{one,many,query} | awk '{ printf "| `%s` | %.1f / %.1f | %.1f / %.1f | %.1f / %.1f |\n", $2, $3, $4, $7, $8, $11, $12 }'
