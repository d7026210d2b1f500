# The thesis's experiment: general against adapted vectors, with a tenth of each corpus and with all of it.
# METHODS narrows it, and EVERY=5 keeps one in five of BBC's 2,225 articles.
methods=${METHODS:-textrank-w2v,textrank-tfidf,textrank-sif,mmr,kageback,docemb,embdist-sentence,embdist-word,rnn,auto}
"$TOOLS/python" -c 'import sys, zstandard
sys.stdout.writelines(list(zstandard.open(sys.argv[1], "rt", encoding="utf-8"))[::int(sys.argv[2])])' \
	"$DATA/bbc/all.jsonl.zst" "${EVERY:-1}" >"$WORK/bbc.jsonl"

# compare FIELD TITLE SCORE CASES [OPTION...]
compare() {
	local field=$1 title=$2 score=$3
	"$TOOLS/python" scripts/field-corpus.py "$DATA" "$TOOLS" "$field" 10 >"$WORK/tenth.txt"
	scripts/adapt-field.sh "$field" "$WORK/tenth.txt" "$WORK/tenth.pack" >/dev/null
	printf '#### %s\n\n' "$title"
	header Method general "a tenth" p "$field" p
	for method in ${methods//,/ }; do
		scores "rouge1_$score,rouge2_$score,rouge2_p_model" "${@:4}" --measures 1,2 --method "$method" --model "general,$WORK/tenth.pack,models/$field.pack" |
			awk -v method="$method" 'NR == 1 { printf "| `%s` | %.1f / %.1f |", method, $1, $2; one = $1; two = $2; next }
				{ printf " %+.2f / %+.2f | %.3f |", $1 - one, $2 - two, $3 } END { print "" }'
	done
	echo
}

printf '### General against adapted vectors\n\n'
compare medicine mediqa f1 "$DATA/mediqa/dev.jsonl.zst"
compare science scisumm f1 "$DATA/scisumm/dev.jsonl.zst"
compare news "BBC, $(wc -l <"$WORK/bbc.jsonl") articles, by the thesis's protocol" recall "$WORK/bbc.jsonl" --protocol thesis
