#!/bin/sh
. tests/cli/lib.sh

# copy_run FOLDER [AWK_PROGRAM [SED_SCRIPT]]: the stored run, with its samples and its meta filtered.
# It poses as a later version, so that its dp keeps that name.
copy_run() {
    mkdir "$1"
    awk -F, -v OFS=, "${2:-1}" "$ROOT/tests/data/format-1/samples.csv" > "$1/samples.csv"
    sed "s/^version,.*/version,1.1.0/; ${3:-}" "$ROOT/tests/data/format-1/meta.csv" > "$1/meta.csv"
}

ends_with() { same "$(tail -n 1 out)" "$1"; }

test_regressions_fail_and_are_named() {
    copy_run old
    bb compare old old --strict
    ends_with '0 regressions at a threshold of 10%.'
    copy_run new "\$6 == \"dp\" && \$4 == 4 { \$11 *= 5 } \$4 != 3" 's/^seed,1/seed,2/'
    exits 1 "$BB" compare old new
    has out 'REGRESSION: slower'
    has out '3 regressions '
    has out 'Only in the old run'
    has err 'the runs differ in seed'
    bb compare old new --threshold 500
    bb compare new old
    copy_run wrong '{ sub(/,timeout,/, ",wrong,") } 1'
    exits 1 "$BB" compare old wrong
    has out 'REGRESSION: answers wrongly'
    copy_run late "\$6 == \"dp\" && \$4 == 4 { \$8 = \"timeout\" } 1"
    exits 1 "$BB" compare old late
    has out 'REGRESSION: no longer finishes'
}

test_a_change_in_the_machines_speed_is_told() {
    copy_run old "NR > 1 && \$11 { \$16 = 1000 } 1"
    copy_run new "NR > 1 && \$11 { \$16 = 1500 } 1"
    bb compare old new
    has out 'fixed work moved +50.0%'
}

test_the_noise_has_the_sign_of_the_change() {
    copy_run old "NR > 1 && \$11 { \$11 = 100; \$16 = 1 } 1"
    copy_run new "NR > 1 && \$11 { \$11 = 75; \$16 = 1 } 1"
    bb compare old new
    has out '  dp                100 ns     75.0 ns   -25.0%    -4.8%  faster'
}

test_what_was_not_compared_is_in_the_last_line() {
    copy_run old
    copy_run cut 'NR <= 4' '/^complete/d'
    bb compare old cut
    ends_with 'Incomplete: the new run was interrupted; 42 of 45 results missing.'
    exits 1 "$BB" compare old cut --strict
    bb compare cut old
    ends_with 'Incomplete: the old run was interrupted.'
    copy_run other "\$6 == \"dp\" { \$11 *= 5; \$17 = \"h0\" } 1"
    bb compare old other
    has out 'not compared: another input'
    ends_with 'Incomplete: 15 of 45 results not compared.'
    exits 1 "$BB" compare old other --strict
}

test_runs_with_nothing_in_common_are_refused() {
    copy_run old
    copy_run other '{ sub(/^all-a/, "other") } 1'
    refuses 'no scenario in common' compare old other
    copy_run renamed '{ sub(/,naive,/, ",a,"); sub(/,dp,/, ",b,"); sub(/,bitset,/, ",c,") } 1' '/naive/d; /dp/d; /bitset/d'
    refuses "no contender's name in common" compare old renamed
    copy_run tabletop "{ print \$0, (NR == 1 ? \"boards\" : 1) }" 's/^seed,1/rule,tabletop/'
    refuses 'the new one of the tabletop rule' compare old tabletop
}

test_a_disturbed_run_is_named_first() {
    copy_run old
    copy_run busy "NR > 1 && \$11 { \$11 *= 3 } 1" '/^complete/d'
    exits 1 "$BB" compare old busy
    head -n 1 out > first
    has first '(new) The run was interrupted'
    has first 'The run was disturbed'
    lacks out '(old)'
    without_gnuplot report busy
    for file in benchmark.json medians.json; do
        sed -n 3p busy/$file > first
        has first '"warning": "The run was interrupted'
        has first 'The run was disturbed'
    done
    needs python3
    python3 -m json.tool busy/benchmark.json > /dev/null
}

test_the_change_of_name_from_dp_to_dp_iterative() {
    copy_run old "NR == 1 || \$6 == \"dp\"" 's/^version,.*/version,1.0.0/'
    copy_run new "NR == 1 || \$6 == \"dp\" && (\$11 *= 5)"
    bb compare old new
    has out 'dp-iterative, in all its 15 scenarios'
    ends_with 'Incomplete: 15 of 15 results missing.'
    copy_run renamed '{ sub(/,dp,/, ",dp-iterative,") } 1' 's/:dp,/:dp-iterative,/'
    bb compare old renamed --strict
}

test_every_line_fits_80_columns() {
    long='sub(/^all-a/, "a-file-with-a-name-that-goes-on-for-much-longer-than-it-should.in")
          sub(/,bitset,/, ",a-solver-with-a-long-name,")'
    copy_run old "{ $long } 1"
    copy_run new "NR > 1 { \$11 *= 1e6; if (\$14) \$14 *= 2; sub(/,timeout,/, \",wrong,\"); $long } \$4 != 3" '/^complete/d'
    exits 1 "$BB" compare old new
    has out 'REGRESSION: more steps'
    same "$(LC_ALL=C tr -d '\200-\277' < out | awk 'length > 80')" ''
}

test_the_json_files_hold_each_median() {
    copy_run run "NR > 1 && \$11 { \$12 = 777 } 1"
    without_gnuplot report run
    same "$(grep -c '"cpu_time": 777,' run/benchmark.json)" 294
    same "$(grep -c '"aggregate_name": "median"' run/benchmark.json)" 42
    same "$(grep -c '"run_type": "iteration"' run/benchmark.json)" 252
    same "$(grep -c '"run_type": "iteration"' run/medians.json)" 42
    grep -F '"dp/all-a/5x5/6/1_median"' run/benchmark.json > entries
    grep -F '"dp/all-a/5x5/6/1"' run/medians.json >> entries
    same "$(grep -c '"real_time": 691.87' entries)" 2
    has run/medians.json '"caches": []'
    copy_run quiet
    without_gnuplot report quiet
    lacks quiet/medians.json warning
    needs python3
    for file in run/*.json; do python3 -m json.tool "$file" > /dev/null; done
}

test_a_slowdown_within_the_noise_is_told_as_such() {
    copy_run old "NR > 1 && \$11 { \$11 = \$7 % 2 ? 100 : 300 } 1"
    copy_run new "NR > 1 && \$11 { \$11 = \$7 % 2 ? 120 : 360 } 1"
    bb compare old new
    has out 'The noise could explain, or hide, a slowdown in'
    bb compare old old
    lacks out 'The noise could'
}

run_tests
