#!/usr/bin/env bash
# adapt-field.sh FIELD CORPUS PACK: adapts the general model with the settings of that field's shipped pack.
set -euo pipefail

# Medicine's small corpus gains most from a wide window, which draws a topic's words together.
window=$([ "$1" = medicine ] && echo 15 || echo 5)
"${PITH:-pith}" adapt "$2" --model "$(dirname "$0")/../models/general.pith" \
	--epochs 3 --window "$window" --min-count 10 --max-vectors 11000 --threads 1 -o "$3"
