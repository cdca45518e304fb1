#!/bin/sh
. tests/cli/lib.sh

report_copy_of() {
    mkdir run
    cp "$ROOT/$1/meta.csv" "$ROOT/$1/samples.csv" run
    without_gnuplot report run
}

# The released times were medians, and their laws may differ from those of the means.
test_the_released_laws_of_steps_hold() {
    report_copy_of tests/data/format-1
    grep ,steps, "$ROOT/tests/data/format-1/expected-growth.csv" | sed s/,dp,/,dp-iterative,/ > expected
    grep ,steps, run/growth.csv | cut -d, -f 1-5 | diff expected -
    has run/growth.csv all-a,naive,length,time,exponential
}

test_the_laws_of_the_standard_suite_are_named() {
    report_copy_of results/reference
    for law in naive,length,steps,exponential,6.46 naive,length,time,exponential dp,length,steps,linear,25 \
        dp,length,time,linear bitset,length,steps,linear,1; do
        has run/growth.csv "all-a,$law"
    done
    has run/growth.csv walled,dp,cells,steps,linear,9,
}

run_tests
