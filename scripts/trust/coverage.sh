#!/bin/sh
# Cuts one run of 120 rounds into sets of 8, and counts how often a set's overall interval holds the
# ratio of the whole run. RUN names such a run that is there already.
. scripts/trust/lib.sh

if [ -n "${RUN:-}" ]; then
    cp -R "$RUN/" "$work/run"
else
    measure --solvers dp,bitset,sparse,dp-iterative,simd --workloads all-a,planted,random --length 4,6,8,10 --rounds 120
fi
for first in 1 9 17 25 33 41 49 57 65 73 81 89 97 105 113; do
    mkdir "$work/$first"
    cp "$work/run/meta.csv" "$work/$first"
    awk -F, -v first="$first" 'NR == 1 || $7 >= first && $7 < first + 8' "$work/run/samples.csv" > "$work/$first/samples.csv"
    PATH=/none "$program" report "$work/$first" > /dev/null 2>&1
done
awk -F, '$3 != "all" { next }
    FILENAME == ARGV[1] { whole[$2] = $8; next }
    { sets++; held += $9 <= whole[$2] && whole[$2] <= $10 }
    END { printf "%d of %d overall intervals hold the ratio of the whole run\n", held, sets }
' "$work/run/pairs.csv" "$work"/[0-9]*/pairs.csv
