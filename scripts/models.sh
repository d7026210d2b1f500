#!/usr/bin/env bash
# models.sh [general|news|science|medicine|auto|rnn|rae]...: makes those files of models/ again, or all. `make models` calls it.
#
#   DATA     the folder of data sets
#   TOOLS    the folder with base-vectors and python (default: tools, beside DATA)
#   VECTORS  a folder that already holds base-vectors' glove.bin and glove.counts
#   PITH     the command line to use (default: a fresh build)
set -euo pipefail

if [ ! -d "${DATA:-}" ]; then
	echo "Name the folder of data sets: make models DATA=path/to/data" >&2
	exit 2
fi
TOOLS=${TOOLS:-$DATA/../tools}
root=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
if [ -z "${PITH:-}" ]; then
	PITH=$work/pith
	go build -C "$root" -o "$PITH" ./cmd/pith
fi

for name in ${*:-general news science medicine auto rnn rae}; do
	case $name in
	general)
		if [ -z "${VECTORS:-}" ]; then
			VECTORS=$work
			"$TOOLS/base-vectors" "$VECTORS"
		fi
		"$PITH" model pack "$VECTORS/glove.bin" --counts "$VECTORS/glove.counts" \
			--words 50000 --dims 224 --bits 2 -o "$root/models/general.pith"
		;;
	news | science | medicine)
		"$TOOLS/python" "$root/scripts/field-corpus.py" "$DATA" "$TOOLS" "$name" >"$work/$name.txt"
		PITH=$PITH "$root/scripts/adapt-field.sh" "$name" "$work/$name.txt" "$root/models/$name.pack"
		;;
	auto)
		"$PITH" fit "$DATA"/*/train.jsonl.zst --model "$root/models/general.pith" --seed 2 -o "$root/models/auto.ranker"
		;;
	rnn | rae)
		"$PITH" fit "$DATA"/{cnn,multinews,neus,scisumm,scitldr}/train.jsonl.zst --model "$root/models/general.pith" \
			--method "$name" -o "$root/models/$name.ranker"
		;;
	*)
		echo "There is no model $name. Choose from: general news science medicine auto rnn rae" >&2
		exit 2
		;;
	esac
done
