#!/bin/sh
# Each solver's time when all of them take turns, over its mean time in a run of its own, where no
# other process empties the caches. The two runs alternate RUNS (21) times, and the median counts.
. scripts/trust/lib.sh

# Charts would only slow it down.
printf '#!/bin/sh\nexit 1\n' > "$work/gnuplot"
chmod +x "$work/gnuplot"
PATH=$work:$PATH

for scenario in 'all-a 5 7' 'planted 5 10' 'random 5 10' 'walled 1024 3' 'random 1024 10'; do
    # shellcheck disable=SC2086 # three words
    set -- $scenario
    set -- --workloads "$1" --size "$2" --length "$3" --rounds 2
    : > "$work/ratios"
    run=0
    while [ $((run += 1)) -le "${RUNS:-21}" ]; do
        for solver in ${SOLVERS:-dp bitset simd}; do
            measure "$@" --solvers "$solver"
            alone=$(field samples.csv cpu_ns_per_word solver "$solver" | middle)
            measure "$@" --solvers pruned,dp,dp-iterative,bitset,sparse,simd,auto
            field samples.csv ns_per_word solver "$solver" | middle |
                awk -v solver="$solver" -v alone="$alone" '{ print solver, $1 / alone }' >> "$work/ratios"
        done
    done
    printf '%s %sx%s:' "$2" "$4" "$4"
    for solver in ${SOLVERS:-dp bitset simd}; do
        printf ' %s %.2f' "$solver" "$(awk -v solver="$solver" '$1 == solver { print $2 }' "$work/ratios" | middle)"
    done
    echo
done
