# shellcheck shell=sh
# What the benchmarks of `make trust` share. Each takes the program's path as its argument.
set -eu
program=$(cd "$(dirname "$1")" && pwd)/$(basename "$1")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
trap 'exit 130' INT TERM

# measure FLAG...: a run into $work/run. Its screen is in $work/screen, and its seconds in $took.
measure() {
    rm -rf "$work/run"
    start=$(date +%s.%N)
    "$program" run --out "$work/run" "$@" > "$work/screen" 2> "$work/errors"
    # shellcheck disable=SC2034 # for the scripts that include this one
    took=$(echo "$start $(date +%s.%N)" | awk '{ printf "%.1f", $2 - $1 }')
}

# field FILE COLUMN KEY VALUE: that column of the run's rows in which KEY is VALUE.
field() {
    awk -F, -v column="$2" -v key="$3" -v value="$4" '
        NR == 1 { for (i = 1; i <= NF; i++) at[$i] = i; next }
        $at[key] == value { print $at[column] }' "$work/run/$1"
}

middle() { sort -g | awk '{ value[NR] = $1 } END { print (value[int((NR + 1) / 2)] + value[int(NR / 2) + 1]) / 2 }'; }
