# What auto loses without each training set, and without each group of features. The twenty fits take
# about a quarter of an hour, so RANKERS may name a folder that keeps them between runs.
rankers=${RANKERS:-$WORK}
mkdir -p "$rankers"
[ -s "$rankers/group-habits.ranker" ] || go run ./core/internal/autofit/study "$rankers" "$DATA"/*/train.jsonl.zst

# mean RANKER SET...: prints the mean ROUGE-1 and ROUGE-2 over the sets.
mean() {
	for set in "${@:2}"; do
		scores rouge1_f1,rouge2_f1 "$DATA/$set/dev.jsonl.zst" --ranker "$rankers/$1.ranker" --measures 1,2
	done | awk '{ a += $1; b += $2 } END { printf "%.2f / %.2f", a / NR, b / NR }'
}

echo "### Each set left out"
echo
header Set "Fitted with it" "Fitted without it"
for set in $DEV_SETS; do
	[ ! -f "$rankers/set-$set.ranker" ] || row "$set" "$(mean all "$set")" "$(mean "set-$set" "$set")"
done
echo
echo "### Each group of features left out"
echo
read -ra sets <<<"$DEV_SETS"
header "Left out" "Mean of the ten sets"
row Nothing "$(mean all "${sets[@]}")"
for file in "$rankers"/group-*.ranker; do
	name=$(basename "$file" .ranker)
	row "${name#group-}" "$(mean "$name" "${sets[@]}")"
done
