#!/bin/sh
. tests/cli/lib.sh

report_copy_of() {
    mkdir run
    cp "$ROOT/$1/meta.csv" "$ROOT/$1/samples.csv" run
    without_gnuplot report run
}

# One released law was not established: on three boards, naive's time at 4 letters was a power of the
# cells, though its steps are linear in them.
test_the_released_laws_hold_but_one() {
    report_copy_of tests/data/format-1
    sed '26s/^all-a,naive,cells,time,power$/all-a,naive,cells,time,linear/' \
        "$ROOT/tests/data/format-1/expected-growth.csv" > expected
    cut -d, -f 1-5 run/growth.csv | diff expected -
}

test_the_laws_of_the_standard_suite_are_named() {
    report_copy_of results/reference
    for law in naive,length,steps,exponential,6.46 naive,length,time,exponential dp,length,steps,linear,25 \
        dp,length,time,linear bitset,length,steps,linear,1 bitset,length,time,linear; do
        has run/growth.csv "all-a,$law"
    done
    has run/growth.csv walled,dp,cells,steps,linear,9,
}

run_tests
