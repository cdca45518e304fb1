#!/bin/sh
# Measures `compare`: how often it passes two runs of one build, and how often it fails a 20%
# or a 50% slowdown of one solver. The slowdown is made by scaling that solver's times in the second run.
# Runs of two to seven solvers are cut from the runs of eight.
#
# Usage: compare.sh PROGRAM [FOLDER [PIECE...]]. A piece is the number of a run, from 1 to 21, or
# `score`. The runs stay in FOLDER, so that the pieces can be done a few at a time.
. scripts/trust/lib.sh
folder=${2:-$work}
shift $(($# > 1 ? 2 : 1))
mkdir -p "$folder"
SOLVERS='dp bitset naive pruned simd sparse auto dp-iterative'
RUNS=21

# cut_run RUN TO FIRST COUNT SLOWED: COUNT solvers from the FIRST on, with the first one scaled by SLOWED.
cut_run() {
    mkdir -p "$folder/$2"
    cp "$folder/$1/meta.csv" "$folder/$2"
    awk -F, -v OFS=, -v solvers="$SOLVERS" -v first="$3" -v count="$4" -v slowed="$5" '
        BEGIN { n = split(solvers, name, " "); for (i = 0; i < count; i++) kept[name[(first + i) % n + 1]] = i }
        NR == 1 { for (i = 1; i <= NF; i++) at[$i] = i; print; next }
        $at["solver"] in kept {
            if (kept[$at["solver"]] == 0) $at["ns_per_word"] = sprintf("%.4f", slowed * $at["ns_per_word"])
            print
        }' "$folder/$1/samples.csv" > "$folder/$2/samples.csv"
}

# Prints: solvers, slowdown, and exit code.
try_pair() {
    for slowed in 1 1.2 1.5; do
        cut_run $(($1 + 1)) new "$2" "$3" $slowed
        code=0
        "$program" compare "$folder/old" "$folder/new" > "$folder/out" 2>&1 || code=$?
        echo "$3 $slowed $code"
    done
}

score() {
    pair=1
    while [ -d "$folder/$((pair + 1))" ]; do
        for count in 2 3 4 5 6 7 8; do
            first=$(((pair + count) % 8))
            cut_run $pair old $first $count 1
            try_pair $pair $first $count
        done
        pair=$((pair + 1))
    done | awk '
        $2 == 1 { pairs++ }
        { failed[$2] += $3 != 0 }
        END {
            printf "of %d pairs, compare fails %d unchanged, %d with one solver 20%% slower, and %d with it 50%% slower\n",
                pairs, failed[1], failed[1.2], failed[1.5]
            missed = !pairs || failed[1] > pairs / 70
            if (missed) print "compare missed its target of at most 1 unchanged pair in 70"
            exit missed
        }'
}

# shellcheck disable=SC2046 # one word for each piece
[ $# -gt 0 ] || set -- $(awk -v n=$RUNS 'BEGIN { for (i = 1; i <= n; i++) print i }') score
for piece; do
    if [ "$piece" = score ]; then
        score
    else
        PATH=/none "$program" run --solvers "$(echo "$SOLVERS" | tr ' ' ,)" --workloads all-a,planted \
            --length 4,5,6 --out "$folder/$piece" > /dev/null 2>&1
    fi
done
