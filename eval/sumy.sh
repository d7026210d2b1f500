# The methods that sumy has too, against sumy's own, in the mean over the dev sets.
echo "### Against sumy"
echo
header Method Pith sumy "Pith, sets without a query" "sumy, the same"
for method in textrank lexrank lsa; do
	for set in $DEV_SETS; do
		theirs=$(peer $method "$set")
		scores rouge1_f1,rouge2_f1 "$DATA/$set/dev.jsonl.zst" --method $method --summaries "$theirs" --measures 1,2 | xargs echo "$set"
	done | awk -v method=$method '
		{ sets++; generic = $1 !~ /squality|qmsum|mediqa|tdqfs/; some += generic }
		{ for (i = 2; i <= 5; i++) { all[i] += $i; part[i] += generic * $i } }
		END {
			printf "| `%s` | %.2f / %.2f | %.2f / %.2f ", method, all[2] / sets, all[3] / sets, all[4] / sets, all[5] / sets
			printf "| %.2f / %.2f | %.2f / %.2f |\n", part[2] / some, part[3] / some, part[4] / some, part[5] / some
		}'
done
