# The thesis's tables (Cara 2020, 7.3), made again under its protocol.

# table CASES: reads lines of a method with its flags, then the thesis's three figures, and adds ours.
table() {
	local method google wikipedia reuters ours
	header Method ROUGE-1 ROUGE-2 ROUGE-4 ROUGE-L ROUGE-SU4 "Thesis: Google" Wikipedia Reuters
	while IFS=, read -r method google wikipedia reuters; do
		# shellcheck disable=SC2086 # both are lists of words
		ours=$(scores rouge1_recall,rouge2_recall,rouge4_recall,rougel_recall,rougesu4_recall "$1" --protocol thesis --method $method) &&
			row "\`$method\`" $(printf '%.1f ' $ours) "$google" "$wikipedia" "$reuters" || return
	done
}

without_vectors=$(printf '%s\n' lead centroid itemsets textrank lexrank lsa msv lin-bilmes-2010 lin-bilmes-2011)

echo "### BBC"
echo
table "$DATA/bbc/all.jsonl.zst" <<EOF
textrank-w2v,61.2 / 49.0,58.5 / 45.1,63.4 / 51.9
textrank-tfidf,62.3 / 50.5,61.4 / 48.9,61.0 / 48.5
textrank-sif,61.3 / 49.1,62.7 / 51.5,63.8 / 52.9
docemb,55.8 / 40.1,57.3 / 42.0,56.7 / 41.5
kageback,54.7 / 39.4,54.7 / 39.4,55.4 / 40.2
kageback --similarity euclidean
kageback --embedding rae
kageback --embedding rae --similarity euclidean
embdist-sentence,50.4 / 39.5,50.9 / 39.0,49.9 / 38.6
embdist-word,52.0 / 36.1,51.9 / 36.1,51.3 / 35.2
rnn,57.5 / 43.5,57.6 / 43.7,57.4 / 43.5
mmr,19.3 / 10.6,21.0 / 11.4,22.6 / 12.6
$without_vectors
EOF

echo
header "\`kageback\` on BBC" "Words a sentence"
for similarity in cosine euclidean; do
	"$PITH" summarize --cases "$DATA/bbc/all.jsonl.zst" --method kageback --similarity $similarity 2>/dev/null |
		awk '{ sub(/.*"summary":/, ""); sentences += 1 + gsub(/\\n/, " "); words += NF } END { printf "%.1f", words / sentences }' >"$WORK/length"
	row "\`$similarity\`" "$(cat "$WORK/length")"
done

echo
echo "### Opinosis"
echo
table "$DATA/opinosis/dev.jsonl.zst" <<EOF
textrank-w2v,40.9 / 9.1,42.2 / 10.1,40.8 / 10.9
textrank-tfidf,40.7 / 9.2,41.8 / 9.5,40.9 / 9.3
textrank-sif,41.2 / 9.0,42.1 / 10.0,41.7 / 11.5
docemb,43.1 / 10.8,42.7 / 10.5,43.5 / 10.4
kageback,42.3 / 11.7,41.9 / 11.1,41.8 / 11.1
embdist-sentence,41.2 / 9.9,40.9 / 9.0,42.5 / 10.8
embdist-word,37.3 / 5.9,36.6 / 6.4,37.1 / 6.1
rnn,37.3 / 6.9,39.3 / 8.2,38.6 / 7.6
mmr,42.2 / 11.3,41.3 / 11.7,42.1 / 12.0
$without_vectors
EOF
