# Each similarity in each method that takes one, in the mean over three dev sets without queries.
similarities="cosine euclidean jaccard wmd lda"
echo "### Similarities"
echo
# shellcheck disable=SC2086
header Method $similarities
for method in textrank mmr kageback embdist-sentence; do
	scores set,rouge1_f1,rouge2_f1 "$DATA"/{cnn,neus,opinosis}/dev.jsonl.zst --method $method --similarity "${similarities// /,}" --measures 1,2 |
		awk -v method=$method 'BEGIN { printf "| `%s` ", method } $1 == "mean" { printf "| %.1f / %.1f ", $(NF - 1), $NF } END { print "|" }'
done
