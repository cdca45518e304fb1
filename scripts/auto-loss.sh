#!/bin/sh
# How far `auto` falls behind the best other solver: a line for each scenario, worst last.
#     auto-loss.sh PROGRAM [FLAG...]     flags of `run` choose the workloads and sizes
# With no flags, it times inputs that a frontier alone is bad at.
. scripts/trust/lib.sh
shift

losses() {
    measure --solvers auto,naive,pruned,dp,dp-iterative,bitset,simd,sparse --baseline auto \
        --rounds 5 --timeout 0.2 "$@" ||
        { cat "$work/errors" >&2; exit 1; }
    awk -F, '
        NR == 1 { for (i = 1; i <= NF; i++) at[$i] = i; next }
        { scenario = $at["workload"] " " $at["rows"] "x" $at["cols"] ", " $at["count"] " x " $at["length"] " letters" }
        $at["solver"] == "auto" { failed[scenario] = $at["status"] != "ok"; next }
        $at["speedup"] > most[scenario] + 0 { most[scenario] = $at["speedup"] + 0; best[scenario] = $at["solver"] }
        END {
            for (scenario in failed)
                if (failed[scenario]) printf "     inf  auto did not finish %s\n", scenario
                else if (scenario in best) printf "%8.3f  times %s on %s\n", most[scenario], best[scenario], scenario
        }' "$work/run/summary.csv" >> "$work/losses"
}

if [ $# -gt 0 ]; then
    losses "$@"
else
    awk 'BEGIN {
        for (x = 0; x < 601; x++) ab = ab "AB"
        print 1
        for (y = 0; y < 1000; y++) print substr(ab, 1 + y % 2, 1200)
        print 1 "\n" substr(ab, 1, 300)
    }' > "$work/alternating"
    losses --input "$work/alternating"
    losses --workloads all-a,walled --size 4096x1,4096x5 --length 1000
fi
sort -g "$work/losses"
