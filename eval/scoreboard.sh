# The default method beside the best peer on each dev set, all scored by the independent scorer.
# The peers' figures are read from the table in the data's README, which names the commands that made them.
score() { # SET OPTIONS...
	local cases=$DATA/$1/dev.jsonl.zst
	"$PITH" summarize --cases "$cases" "${@:2}" 2>/dev/null >"$WORK/ours.jsonl"
	"$TOOLS/python" "$TOOLS/score.py" "$cases" "$WORK/ours.jsonl"
}

echo "### The scoreboard"
echo
header Set "Best peer" "\`auto\`"
for set in $DEV_SETS; do
	echo "$set $(grep -E "^\| $set \|.*\*\*" "$DATA/README.md" | sed -E 's/.*\*\*(.*) \/ (.*)\*\*.*/\1 \2/') $(score "$set")"
done | awk '
	{ printf "| %s | %s / %s | %s / %s |\n", $1, $2, $3, $4, $5; for (i = 2; i <= 5; i++) sum[i] += $i }
	END { printf "| Mean | %.2f / %.2f | **%.2f / %.2f** |\n", sum[2] / NR, sum[3] / NR, sum[4] / NR, sum[5] / NR }'
echo
header "Method, on cnn" "ROUGE-1 / ROUGE-2"
for method in lead textrank-w2v textrank-tfidf textrank-sif mmr; do
	row "\`$method\`" "$(score cnn --method $method | sed 's| | / |')"
done
