# Every method on 100,000 words of news, against sumy's Luhn. Needs GNU time.
"$TOOLS/python" - "$TOOLS" "$DATA/bbc/all.jsonl.zst" "$WORK" <<'EOF'
import json, sys
tools, source, work = sys.argv[1:]
sys.path.insert(0, tools)
import cases
texts, words = [], 0
for case in cases.read(source)[::8]:
    if words < 100_000:
        texts.append(case["documents"][0]["text"])
        words += len(texts[-1].split())
assert words >= 100_000
for name, text in ("long", "\n\n".join(texts)), ("short", "Rain fell."):
    with open(f"{work}/{name}.jsonl", "w") as file:
        json.dump({"id": name, "words": 250, "documents": [{"text": text}]}, file)
EOF

# measure COMMAND...: prints the CPU seconds and the peak kilobytes of a whole process.
measure() {
	/usr/bin/time -f '%U %S %M' -o "$WORK/time" "$@" >/dev/null 2>"$WORK/errors" || { cat "$WORK/errors" >&2 && return 1; }
	awk '{ print $1 + $2, $3 }' "$WORK/time"
}

# report NAME SECONDS KILOBYTES
report() {
	awk -v name="$1" -v seconds="$2" -v peak="$3" -v luhn="$luhn" \
		'BEGIN { printf "| %s | %.2f | %.2f | %.0f |\n", name, seconds, seconds / luhn, peak / 1024 }'
}

# Luhn is not charged for starting Python. Pith is charged for everything.
start=$(measure "$TOOLS/python" "$TOOLS/peers.py" luhn "$WORK/short.jsonl")
whole=$(measure "$TOOLS/python" "$TOOLS/peers.py" luhn "$WORK/long.jsonl")
luhn=$(awk "BEGIN { print ${whole% *} - ${start% *} }")

echo "### Every method on 100,000 words"
echo
header Method "CPU seconds" "Share of Luhn's time" "Peak MB"
report "sumy's Luhn" "$luhn" "${whole#* }"
{
	"$PITH" methods | awk '{ print $1 }'
	printf 'textrank --similarity %s\n' euclidean jaccard wmd lda
	echo kageback --embedding rae
} | while read -r method; do
	# shellcheck disable=SC2086 # a method and its flags
	figures=$(measure "$PITH" summarize --cases "$WORK/long.jsonl" --method $method)
	report "\`$method\`" "${figures% *}" "${figures#* }"
done
