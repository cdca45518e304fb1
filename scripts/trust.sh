#!/bin/sh
# Measures the harness itself: dp against dp should show no difference, and dp against a solver
# with 10% more work should show one. `make trust` passes the binary that has that solver.
set -eu
program=$1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

for rival in dp tenth-more; do
    "$program" run --solvers "dp,$rival" --workloads planted --length 2..41 --rounds 12 \
        --out "$work/$rival" > /dev/null
    # Columns 15 to 17 are the speedup and its interval.
    awk -F, 'NR > 1 && $6 != "dp" { print 50 * ($17 - $16) / $15, ($17 < 1 || $16 > 1) }' \
        "$work/$rival/summary.csv" | sort -n | awk -v rival="$rival" '
        { width[NR] = $1; found += $2 }
        END { printf "dp against %s: a difference in %d of %d scenarios; median interval +-%.1f%%\n",
              rival, found, NR, (width[NR / 2] + width[NR / 2 + 1]) / 2 }'
done
