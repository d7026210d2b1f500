# Checks `pith eval` against the independent scorer, on the same summaries.
echo "### Agreement with the independent scorer"
echo
header Set "\`pith eval\`" "\`score.py\`"
for set in cnn opinosis squality; do
	cases=$DATA/$set/dev.jsonl.zst
	"$PITH" summarize --cases "$cases" --method lexrank 2>/dev/null >"$WORK/ours.jsonl"
	ours=$(scores rouge1_f1,rouge2_f1 "$cases" --method lexrank | xargs printf '%.2f / %.2f')
	theirs=$("$TOOLS/python" "$TOOLS/score.py" "$cases" "$WORK/ours.jsonl")
	row "$set" "$ours" "${theirs/ / / }"
done
