#!/bin/sh
# Measures the growth laws on real sweeps. Each workload is run at lengths 1 to 11 on sides from 2 to
# 100. Sweeps of 3 to 10 lengths are cut from those runs, and each is fitted twice: as it is, and
# with its steps hidden. What was cut off is there to check the forecasts against, and one more
# run, `long`, goes to 15 letters on small boards for that purpose.
#
# Usage: laws.sh PROGRAM [FOLDER [PIECE...]]. A piece is a workload, `long` or `score`. The runs
# stay in FOLDER, so that the pieces can be done a few at a time. SEED chooses the inputs, and WORDS
# the list for `dictionary`, which is left out if there is none.
. scripts/trust/lib.sh
folder=${2:-$work}
shift $(($# > 1 ? 2 : 1))
mkdir -p "$folder"
WORDS=${WORDS:-/usr/share/dict/words}
# first:step:count
CUTS='1:1:3 1:1:4 1:1:5 1:1:7 1:1:10 2:1:4 2:1:5 2:1:6 2:1:9 3:1:4 3:1:5 3:1:6 4:1:3 4:1:5 4:1:8
      5:1:4 5:1:5 7:1:3 1:2:4 2:2:5'

# run NAME FLAG...
run() {
    name=$1
    shift
    PATH=/none "$program" run --seed "${SEED:-1}" --out "$folder/runs/$name" "$@" > /dev/null 2>&1
}

run_workload() {
    if [ "$1" = dictionary ]; then
        [ -f "$WORDS" ] || return 0
        set -- "$1" --words "$WORDS"
    fi
    run "$1" --workloads "$@" --solvers naive,pruned,dp,bitset,sparse --size 2,3,5,16,100 \
        --length 1..11 --rounds 3 --timeout 0.1
}

# fit RUN FIRST:STEP:COUNT shown|hidden: prints growth.csv.
fit() {
    mkdir -p "$folder/cut"
    cp "$1/meta.csv" "$folder/cut"
    awk -F, -v OFS=, -v cut="$2" -v steps="$3" '
        BEGIN { split(cut, part, ":"); for (i = 0; i < part[3]; i++) kept[part[1] + i * part[2]] }
        NR == 1 { for (i = 1; i <= NF; i++) at[$i] = i; print; next }
        $at["length"] in kept { if (steps == "hidden") $at["steps"] = ""; print }
        ' "$1/samples.csv" > "$folder/cut/samples.csv"
    PATH=/none "$program" report "$folder/cut" > /dev/null 2>&1
    cat "$folder/cut/growth.csv"
}

score() {
    for run in "$folder"/runs/*; do
        echo run
        cat "$run/summary.csv"
        for cut in $CUTS; do
            for steps in shown hidden; do
                echo "cut,$cut,$steps"
                fit "$run" "$cut" $steps
            done
        done
    done | awk -F, '
        function get(name) { return $at[name] }
        function fault(what) { faults++; print what ", steps " steps ", lengths " cut ": " $0 }
        $1 == "run" { split("", truth); next }
        $1 == "cut" { cut = $2; steps = $3; next }
        $1 == "workload" { split("", at); for (i = 1; i <= NF; i++) at[$i] = i; is_law = "model" in at; next }
        { key = get("workload") FS get("rows") FS get("cols") FS get("solver") }
        !is_law {
            truth[key, get("length"), "time"] = get("ns_per_word")
            truth[key, get("length"), "steps"] = get("steps_per_word")
            next
        }
        {
            model = get("model")
            may_explode = get("solver") == "naive" || get("solver") == "pruned"
            is_trap = get("solver") == "naive" && get("workload") == "all-a"
            if (model == "exponential" && !may_explode) fault("a polynomial solver is exponential")
            if (model == "power" && is_trap) fault("naive on all-a is a power")
            if (get("axis") != "length") next
            sweeps += !seen[get("workload"), get("rows"), get("cols"), cut]++
            if (steps == "shown" || get("measure") == "time") { laws++; named += model != "unclear" }
            measured = truth[key, get("reach"), get("measure")]
            if (get("forecast") == "" || measured == "") next
            off = get("forecast") / measured
            if (off < 1) off = 1 / off
            forecasts[get("measure")]++
            if (off > worst[get("measure")]) worst[get("measure")] = off
            if (off > 2) fault("a forecast is " off " times off")
        }
        END {
            printf "%d sweeps by length, %d fits, %d laws named, %d false statements\n", sweeps, laws, named, faults
            printf "forecasts checked: %d of time, at worst %.2fx off; %d of steps, at worst %.2fx off\n",
                forecasts["time"], worst["time"], forecasts["steps"], worst["steps"]
            exit faults > 0 || sweeps < 200 || !forecasts["time"]
        }'
}

[ $# -gt 0 ] || set -- all-a walled decoy two-letter planted random snake dictionary long score
for piece; do
    case $piece in
    score) score ;;
    long) run long --workloads all-a,decoy --solvers naive,pruned --size 2,2x3,2x4,3 \
        --length 1..15 --timeout 1 ;;
    *) run_workload "$piece" ;;
    esac
done
