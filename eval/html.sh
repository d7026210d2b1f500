# Scores the articles that Pith finds in saved web pages against the texts that people marked in them.
tar --zstd -xf "$DATA/html.tar.zst" -C "$WORK"
words() { tr -cs '[:alnum:]\200-\377' '\n' | grep .; }
export LC_ALL=C
echo "### Articles in saved web pages"
echo
header Pages Precision Recall "Word F1" "F1 of the worst page"
for page in "$WORK"/html/*.html; do
	awk 'NR == FNR { want[$0]++; wanted++; next }
		{ got++; if (want[$0]-- > 0) shared++ }
		END { print shared / got, shared / wanted, 2 * shared / (got + wanted) }' \
		<(words <"${page%.html}.txt") <("$PITH" split "$page" | words)
done | awk '{ p += $1; r += $2; f += $3; if (NR == 1 || $3 < worst) worst = $3 }
	END { printf "| %d | %.3f | %.3f | %.3f | %.3f |\n", NR, p / NR, r / NR, f / NR, worst }'
