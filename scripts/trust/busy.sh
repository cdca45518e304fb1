#!/bin/sh
# The headline, naive against dp, on a quiet machine and with a spinning process on every core.
. scripts/trust/lib.sh

speedup() {
    measure --solvers naive,dp --workloads all-a --rounds 2
    field pairs.csv ratio workload all-a >> "$work/$1"
    if grep -q disturbed "$work/screen"; then echo "$1" >> "$work/disturbed"; fi
}

: > "$work/disturbed"
for _ in 1 2 3; do
    speedup quiet
    spinners=
    cores=$(getconf _NPROCESSORS_ONLN)
    while [ $((cores -= 1)) -ge 0 ]; do
        while [ -d "$work" ]; do :; done &
        spinners="$spinners $!"
    done
    speedup busy
    # shellcheck disable=SC2086 # a list of numbers
    kill $spinners
    wait
done
for machine in quiet busy; do
    printf '%s: dp is %.0f times faster than naive; %d of 3 runs say that they were disturbed\n' \
        $machine "$(middle < "$work/$machine")" "$(grep -c $machine "$work/disturbed" || true)"
done
