#!/usr/bin/env bash
# Times `cogwick solve` on the levels in bench/levels and two shipped ones, as the rows of a table.
# Usage: bench/solver.sh COGWICK [OTHER_COGWICK]    the other, on the other back end, verifies the routes
set -euo pipefail

game=$1
other=${2:-}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

for level in first-light tipping-point windmill-hill powder-store thin-ice through-the-glass \
    assembly-line escapement the-last-lamp playground workshop; do
    file=$(dirname "${BASH_SOURCE[0]}")/levels/$level.json
    [[ -f $file ]] || file=$level
    row="| $level |"
    held=0
    for seed in 1 2 3; do
        if "$game" solve "$file" --seed "$seed" --output "$scratch/$level.json" \
            >"$scratch/said" 2>/dev/null; then
            row+=" $(sed -nE 's/.*found in ([0-9.]+ s): a route of ([0-9]+).*/\1, \2/p' "$scratch/said") |"
            if [[ -n $other ]] && "$other" verify "$scratch/$level.json" &>/dev/null; then
                held=$((held + 1))
            fi
        else
            row+=" **not found** |"
        fi
    done
    echo "$row${other:+ $held |}"
done
