#!/usr/bin/env bash
# measure.sh FOLDER [TOPIC...]: runs FOLDER/TOPIC.sh for each topic, or for all. `make eval` and `make bench` call it.
#
# Each script prints Markdown tables for docs/benchmarks.md, and can count on:
#   DATA   the folder of data sets
#   TOOLS  the folder of the peers and the independent scorer (default: tools, beside DATA)
#   PITH   a fresh build of the command line, unless the caller names one
#   WORK   a scratch folder, shared by the topics of one run
# and on the functions below.
set -euo pipefail

# row CELL...: prints a row of a Markdown table.
row() { printf '| %s ' "$@"; printf '|\n'; }

# header CELL...: prints the head of one.
header() { row "$@"; printf '|---%.0s' "$@"; printf '|\n'; }

# scores COLUMN,... ARGS...: runs `pith eval ARGS` and prints those columns of its CSV, a line a result.
scores() {
	"$PITH" eval --format csv "${@:2}" | awk -F, -v names="$1" '
		NR == 1 { for (i = 1; i <= NF; i++) at[$i] = i; n = split(names, name); next }
		{ for (i = 1; i <= n; i++) printf "%s%s", $at[name[i]], i < n ? " " : "\n" }'
}

# peer METHOD SET: prints the path of a peer's summaries of a dev set. They take long, so PEERS may name
# a folder that keeps them between runs.
peer() {
	local file="${PEERS:-$WORK}/$1-$2.jsonl"
	if [ ! -s "$file" ]; then
		mkdir -p "$(dirname "$file")"
		"$TOOLS/python" "$TOOLS/peers.py" "$1" "$DATA/$2/dev.jsonl.zst" >"$file.$$" && mv "$file.$$" "$file" || return
	fi
	echo "$file"
}

# benchmark NAME: runs the Go function BenchmarkNAME of bench/ once, and prints only what it prints.
benchmark() {
	go test ./bench -run '^$' -bench "^Benchmark$1\$" -benchtime 1x -timeout 30m |
		sed -E '/^(goos|goarch|pkg|cpu): |^(Benchmark|PASS$|ok )/d'
}

folder=$1
shift
if [ ! -d "${DATA:-}" ]; then
	echo "Name the folder of data sets: make $folder DATA=path/to/data" >&2
	exit 2
fi
DATA=$(cd "$DATA" && pwd)
TOOLS=${TOOLS:-$DATA/../tools}
[[ $TOOLS = /* ]] || TOOLS=$PWD/$TOOLS
WORK=$(mktemp -d)
trap 'rm -rf "$WORK"' EXIT
cd "$(dirname "$0")/.."
if [ -z "${PITH:-}" ]; then
	PITH=$WORK/pith
	go build -o "$PITH" ./cmd/pith
fi
DEV_SETS="cnn multinews neus opinosis scisumm scitldr squality qmsum mediqa tdqfs"
export DATA TOOLS WORK PITH DEV_SETS LC_NUMERIC=C
export -f row header scores peer benchmark

topics=$(for script in "$folder"/*.sh; do basename "$script" .sh; done | xargs)
for topic in ${*:-$topics}; do
	if [ ! -f "$folder/$topic.sh" ]; then
		echo "There is no topic $topic. Choose from: $topics" >&2
		exit 2
	fi
	bash -euo pipefail "$folder/$topic.sh"
	echo
done
