# Tables 1 and 2 of Gao et al. (2017), made again on the dev sets that have questions.
names="tdqfs mediqa qmsum squality"
sets=$(for set in $names; do echo "$DATA/$set/dev.jsonl.zst"; done)

# table ARGS...: prints a row for each system: ROUGE-2 on each set, starred where it differs from the first
# system's at p < 0.05, then the means. The sets are independent, so their intervals add as squares.
table() {
	# shellcheck disable=SC2086 # both are lists of words
	header Method $names "Mean ROUGE-2" "Against \`tse\`" "Mean ROUGE-1"
	# shellcheck disable=SC2086
	scores method,set,rouge2_f1,rouge2_f1_low,rouge2_f1_high,rouge1_f1,rouge1_f1_low,rouge1_f1_high,rouge2_p_method \
		$sets --measures 1,2 "$@" | awk '
		function half(at) { return ($(at + 2) - $(at + 1)) / 2 }
		{ sub(/.*\//, "", $1); sub(/\.jsonl$/, "", $1) }
		$2 != "mean" {
			cells[$1] = cells[$1] sprintf(" %.2f ±%.2f%s |", $3, half(3), NF == 9 && $9 < 0.05 ? "\\*" : "")
			sets[$1]++; two[$1] += half(3) ^ 2; one[$1] += half(6) ^ 2
		}
		$2 == "mean" {
			change = first ? sprintf("%+.1f%%", 100 * ($3 / first - 1)) : ""
			if (!first) first = $3
			printf "| `%s` |%s %.2f ±%.2f | %s | %.2f ±%.2f |\n", $1, cells[$1], $3, sqrt(two[$1]) / sets[$1], change, $4, sqrt(one[$1]) / sets[$1]
		}'
}

for set in $names; do cat "$(peer bm25 "$set")"; done >"$WORK/bm25.jsonl"
echo "### Answering questions"
echo
table --method tse,tfidf,word2vec,pv,twe,lda,snmf,lead,docemb,auto --summaries "$WORK/bm25.jsonl"

# shellcheck disable=SC2086
go run ./core/internal/tune models/general.pith ablate "$WORK" $sets
echo
echo "### What each part of \`tse\` is worth"
echo
table --method tse --summaries "$WORK/no-tfidf.jsonl" --summaries "$WORK/no-sentence.jsonl" \
	--summaries "$WORK/no-topic.jsonl" --summaries "$WORK/untrained.jsonl"
