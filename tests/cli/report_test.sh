#!/bin/sh
. tests/cli/lib.sh

copy_run() {
    mkdir "$1"
    cp "$ROOT/tests/data/format-1/meta.csv" "$ROOT/tests/data/format-1/samples.csv" "$1"
}

# edit FILE COMMAND...: filters the file.
edit() {
    file=$1
    shift
    "$@" < "$file" > edited
    mv edited "$file"
}

summary_is_as_released() {
    cut -d, -f 1-17 "$1/summary.csv" | cmp - "$ROOT/tests/data/format-1/expected-summary.csv"
}

test_a_format_1_folder_opens_and_rebuilds_to_the_same_bytes() {
    copy_run a
    copy_run b
    bb report a
    bb report b
    diff -r a b
    summary_is_as_released a
    has a/report.md '## Growth laws'
    lacks a/report.html 'http'
}

test_the_reference_run_opens() {
    mkdir run
    cp "$ROOT/results/reference/meta.csv" "$ROOT/results/reference/samples.csv" run
    without_gnuplot report run
    cmp run/summary.csv "$ROOT/results/reference/summary.csv"
    has out 77,734,153
}

test_a_newer_format_is_refused_by_name() {
    copy_run run
    edit run/meta.csv sed 's/^format,1/format,2/'
    refuses 'found format 2, from a newer' report run
    refuses 'found format 2' compare run run
    refuses 'cannot open absent/meta.csv' report absent
}

test_a_torn_last_line() {
    copy_run run
    printf 'all-a,5,5,9,1,dp,1,ok,1,70,13' >> run/samples.csv
    without_gnuplot report run
    has err 'cut short'
    summary_is_as_released run
    printf '\nall-a\n' >> run/samples.csv
    refuses 'found 11 fields, expected 18' report run
}

test_files_that_a_spreadsheet_saved() {
    copy_run run
    for file in run/*.csv; do
        # shellcheck disable=SC2016 # the dollar is awk's
        edit "$file" awk 'NR == 1 { printf "\357\273\277" } { printf "%s\r\n", $0 } END { print ",,," }'
    done
    without_gnuplot report run
    summary_is_as_released run
    copy_run spaced
    edit spaced/samples.csv sed '1y/w/W/; s/,ok,/ , OK , /; s/,dp,/, dp ,/'
    without_gnuplot report spaced
    summary_is_as_released spaced
    copy_run semicolons
    edit semicolons/samples.csv tr ',.' ';,'
    refuses 'samples.csv:1: found semicolons' report semicolons
    copy_run rounded
    edit rounded/samples.csv sed 's/,44593,/,4.46E+04,/'
    refuses 'found "4.46E+04" as steps' report rounded
}

test_names_stay_text_in_every_output() {
    name="=a_b\"c'd\`touch pwned\`<i>&\\|@x%s"
    "$BB" gen all-a --length 3 > "$name"
    bb run --input "$name" --solvers dp --rounds 1 --out run --program "$name='$BUILD/faulty-program'"
    has out "$name"
    has run/summary.csv "\"'=a_b\"\"c'd\`touch pwned\`<i>&\\|@x%s\",5,5"
    ! grep -E '(^|,)"?[=+@]' run/*.csv || die 'a field starts with a formula'
    has run/benchmark.json "dp/=a_b\\\"c'd\`touch pwned\`<i>&\\\\|@x%s/5x5"
    has run/report.html "=a_b&quot;c'd\`touch pwned\`&lt;i&gt;&amp;\\|@x%s"
    has run/report.md "=a\\_b\"c'd\\\`touch pwned\\\`&lt;i&gt;&amp;\\\\\\|@x%s"
    lacks run/report.html '<i>'
    sed -n 's/^    boggle-bench run //p' run/report.md > flags
    eval "set -- $(cat flags)"
    same "$2" "$name"
    if command -v gnuplot > /dev/null; then
        has run/heat-map.svg "=a_b\"c'd\`touch …"
        sed 's/<[^>]*>//g' run/heat-map.svg > words
        has words "=a_b\"c'd\`touch pwned\`&lt;i>&amp;\\|@x%s†"
    fi
    [ ! -e pwned ]
}

test_a_word_on_how_to_get_charts() {
    copy_run run
    without_gnuplot report run --png
    has err 'install gnuplot'
}

test_charts() {
    needs gnuplot
    copy_run run
    bb report run --png
    for chart in ladder time-by-length-all-a steps-by-length-all-a time-by-size-all-a heat-map; do
        has run/$chart.svg '</svg>'
        has run/report.md "($chart.svg)"
        [ -s run/$chart.png ]
    done
    has run/time-by-length-all-a.svg 'timed out'
}

test_a_run_with_no_samples() {
    copy_run run
    edit run/samples.csv head -n 1
    bb report run
    has out 'No solver finished'
}

run_tests
