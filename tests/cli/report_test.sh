#!/bin/sh
. tests/cli/lib.sh
unset COLUMNS

# copy_run FOLDER [STORED]: by default the oldest run, posing as the next version so that it has a dp.
copy_run() {
    mkdir "$1"
    cp "$ROOT/tests/data/${2:-format-1}/meta.csv" "$ROOT/tests/data/${2:-format-1}/samples.csv" "$1"
    [ $# -gt 1 ] || edit "$1/meta.csv" sed 's/^version,.*/version,1.1.0/'
}

# golden FILE NAME: the file is tests/data/views/NAME. RENEW=1 rewrites that, for review as a diff.
golden() {
    [ -z "${RENEW:-}" ] || cp "$1" "$ROOT/tests/data/views/$2"
    cmp "$1" "$ROOT/tests/data/views/$2" || die "$(diff "$ROOT/tests/data/views/$2" "$1")"
}

# fits COLUMNS LINES: `out` is no larger, in characters.
fits() {
    LC_ALL=C tr -d '\200-\277' < out | LC_ALL=C awk -v columns="$1" -v lines="$2" '
        length > columns || NR > lines { print "line " NR " does not fit"; exit 1 }'
}

# edit FILE COMMAND...: filters the file.
edit() {
    file=$1
    shift
    "$@" < "$file" > edited
    mv edited "$file"
}

# opens_whole FOLDER [STORED]: summary.csv has the released rows, and all their released fields but for
# the statistics. Each time is the mean of all the stored samples.
opens_whole() {
    stored=$ROOT/tests/data/${2:-format-1}
    awk -F, 'FNR == 1 { file++ }
        file == 1 && $8 == "ok" { key = $1 FS $2 FS $3 FS $4 FS $5 FS $6; sum[key] += $11; samples[key]++ }
        file == 2 { released[FNR] = $0; rows = FNR }
        file == 3 {
            for (i = split(released[FNR], was, ","); i > 0; i--) {
                if (FNR == 1) name[i] = $i
                if (FNR == 1 || name[i] !~ /^ns_|speedup/) bad += $i != was[i]
                else if (name[i] ~ /speedup$/) bad += (was[i] == "") != ($i == "")
            }
            key = $1 FS $2 FS $3 FS $4 FS $5 FS $6
            if ($7 == "ok") bad += $8 != samples[key] || ($9 * $8 / sum[key] - 1) ^ 2 > 1e-9
        }
        END { exit bad || FNR != rows }' "$stored/samples.csv" "$stored/expected-summary.csv" "$1/summary.csv"
}

test_a_format_1_folder_opens_and_rebuilds_to_the_same_bytes() {
    copy_run a format-1
    copy_run b format-1
    bb report a
    bb report b
    diff -r a b
    lacks a/summary.csv ,dp,
    edit a/summary.csv sed s/,dp-iterative,/,dp,/
    opens_whole a
    has a/report.md '## Growth laws'
    lacks a/report.html 'http'
}

test_the_folders_of_every_later_release_open() {
    for folder in "$ROOT"/tests/data/version-*/*; do
        rm -rf run
        copy_run run "${folder#"$ROOT/tests/data/"}"
        without_gnuplot report run
        opens_whole run "${folder#"$ROOT/tests/data/"}"
        cut -d, -f 1-7 run/pairs.csv > pairs
        cut -d, -f 1-7 "$folder/expected-pairs.csv" | cmp - pairs
    done
}

test_the_reference_run_opens() {
    mkdir run
    cp "$ROOT/results/reference/meta.csv" "$ROOT/results/reference/samples.csv" run
    without_gnuplot report run
    cut -d, -f 1-14 run/summary.csv > medians
    cut -d, -f 1-14 "$ROOT/results/reference/summary.csv" | cmp - medians
    has out 77,734,153
    fits 80 23
    for solver in naive dp bitset; do
        time=$(sed -n "s/^| .$solver. |.*| \\([^|]*\\) |\$/\\1/p" "$ROOT/README.md")
        has run/report.md "| $solver | ${time:?} |"
    done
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
    opens_whole run
    printf '\nall-a\n' >> run/samples.csv
    refuses 'found 11 fields, expected 18' report run
}

test_a_quoted_line_break_counts_as_a_line() {
    copy_run run
    lines=$(grep -c '' run/meta.csv)
    printf 'remark,"two\nlines"\none,two,three\nlast,row\n' >> run/meta.csv
    refuses "meta.csv:$((lines + 3)):" report run
}

test_files_that_a_spreadsheet_saved() {
    copy_run run
    for file in run/*.csv; do
        # shellcheck disable=SC2016 # the dollar is awk's
        edit "$file" awk 'NR == 1 { printf "\357\273\277" } { printf "%s\r\n", $0 } END { print ",,," }'
    done
    without_gnuplot report run
    opens_whole run
    copy_run spaced
    edit spaced/samples.csv sed '1y/w/W/; s/,ok,/ , OK , /; s/,dp,/, dp ,/'
    without_gnuplot report spaced
    opens_whole spaced
    copy_run semicolons
    edit semicolons/samples.csv tr ',.' ';,'
    refuses 'samples.csv:1: found semicolons' report semicolons
    copy_run rounded
    edit rounded/samples.csv sed 's/,44593,/,4.46E+04,/'
    refuses 'found "4.46E+04" as steps' report rounded
}

test_files_that_are_not_text_are_refused_with_the_cause() {
    copy_run workbook
    printf 'PK\003\004\024\000\006\000\010\000xl/workbook.xml' > workbook/samples.csv
    refuses 'found NUL bytes, as in a workbook' report workbook
    copy_run broken
    printf '\377\376k\000\000\330e\000' > broken/meta.csv
    refuses 'neither UTF-8 nor UTF-16' report broken
}

test_names_stay_text_in_every_output() {
    name="=a_b\"c'd\`touch pwned\`<i>&\\|@x%s"
    "$BB" gen all-a --length 3 > "$name"
    bb run --input "$name" --solvers dp,bitset --rounds 1 --out run --program "$name='$BUILD/faulty-program'"
    bb report run --full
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
        has run/heat-map.svg "=a_b\"c'…"
        sed 's/<[^>]*>//g' run/heat-map.svg > words
        has words "=a_b\"c'd…"
    fi
    [ ! -e pwned ]
}

test_the_first_screen_and_the_argument_of_the_standard_suite() {
    copy_run run views/standard
    without_gnuplot report run
    golden out standard.txt
    fits 80 23
    sed '/^## Results/,$d' run/report.md > argument
    golden argument standard.md
}

test_the_screen_and_the_report_of_chosen_scenarios() {
    copy_run run
    without_gnuplot report run
    golden out chosen.txt
    golden run/report.md chosen.md
}

test_the_tabletop_rule_gets_the_same_screen_per_board() {
    copy_run run views/tabletop
    bb report run
    golden out tabletop.txt
    has run/report.md '## Where a trie starts to pay'
    ! grep 'faster than.*(time-by-length' run/report.md || die 'a title picks a size that suits it'
    ! grep -rl -e "per word" -e judge out run/report.md run/*.svg 2> /dev/null | grep . || die 'as if by the other rule'
}

# The stored times of dp and bitset, as if of the files old.c and new.c. On 5x5 the new one is 10%
# slower than the old, and elsewhere the same but for noise.
copy_paired_run() {
    copy_run run
    edit run/meta.csv grep -v -e ^solver: -e ^baseline
    printf '%s\n' baseline,old paired,yes solver:old,a file:old,old.c solver:new,b file:new,new.c \
        'compiler:old,cc 12' flags:old,-O2 'step:old,a basic block' \
        'compiler:new,cc 12' flags:new,-O1 'step:new,a basic block' >> run/meta.csv
    # shellcheck disable=SC2016 # the dollars are awk's
    edit run/samples.csv awk -F, -v OFS=, 'NR == 1; $6 == "dp" && $4 > 4 {
        $6 = "old"; print
        $6 = "new"; $11 = $12 = $11 * ($2 == 5 ? 1.1 : 1) * (0.993 + $7 / 500); print }'
}

test_verdicts_come_last_and_a_failed_gate_says_so() {
    copy_paired_run
    without_gnuplot report run
    golden out paired.txt
    has run/report.md '| all-a 5x5, 6 letters, 1 word | 694 ns | 763 ns | 10.0% slower'
    has run/report.md '| new | new.c | cc 12 -O1 | a basic block |'
    for gate in 5:fails 15:passes; do
        edit run/meta.csv grep -v '^fail_slower'
        echo "fail_slower_percent,${gate%:*}" >> run/meta.csv
        without_gnuplot report run
        tail -n 1 out | grep -q "^The gate ${gate#*:}"
        has run/report.html "The gate ${gate#*:}"
    done
    lacks run/report.html 'class="warning"'
}

# As after `make ab`, with four of the eight solvers changed: there is room only for the overall rows.
test_two_builds_fit_the_screen_with_the_unchanged_solvers_on_one_line() {
    copy_run run views/standard
    echo paired,yes >> run/meta.csv
    for solver in naive pruned dp bitset simd sparse auto dp-iterative; do
        echo "older_than:$solver@base,$solver"
    done >> run/meta.csv
    # shellcheck disable=SC2016 # the dollars are awk's
    edit run/samples.csv awk -F, -v OFS=, '{ print } NR > 1 {
        if ($11 != "" && $6 ~ /^(dp|bitset|simd|sparse)$/) $11 *= 1.2
        $6 = $6 "@base"; print }'
    without_gnuplot report run
    fits 80 23
    golden out builds.txt
}

test_faster_and_slower_are_the_right_way_round() {
    copy_run run
    without_gnuplot report run --full
    sed -n '/^all-a 5x5, 6 letters/,/bitset/p' out > table
    grep -q 'naive  *469 µs .* 675× slower' table
    grep -q 'bitset  *43.5 ns .* 16.0× faster' table
    edit run/samples.csv sed 's/,naive,/,was-naive,/; s/,dp,/,naive,/; s/,was-naive,/,dp,/'
    without_gnuplot report run
    has out 'slower than naive'
    lacks out 'faster than naive'
}

test_every_table_fits_the_terminal() {
    copy_run run views/standard
    # shellcheck disable=SC2016 # the dollars are awk's
    edit run/samples.csv awk -F, -v OFS=, \
        '{ print } NR > 1 { $6 = $6 "-under-a-name-that-is-long"; print }'
    for columns in 56 80 120; do
        exits 0 env PATH=/none COLUMNS=$columns "$BB" report run --full
        fits $columns 10000
        has out 'Growth with board size'
    done
    has out 'snake 1024x1024, 100 letters, 10 words'
}

test_the_judges_budget_is_cited_only_at_the_judges_size() {
    copy_run run views/standard
    bb report run --full
    has out 'The judge allows 10 s'
    copy_run other views/standard
    edit other/samples.csv sed 's/,5,5,/,6,6,/'
    bb report other --full
    ! grep -rlE "judge's budget|judge allows 10" out other || die 'the judge is cited'
    lacks other/report.md 'dp, at any letter'
}

test_the_mark_of_the_budget_is_whole_at_the_end_of_a_row() {
    copy_run run views/standard
    # shellcheck disable=SC2016 # awk's own fields
    edit run/samples.csv awk -F, -v OFS=, '$4 == 8 && $6 == "naive" { $11 = 2.5e7 } NR == 1 || $4 <= 8'
    bb report run --solvers naive,dp --workloads all-a --out part
    has out '←budget'
}

test_a_disturbed_or_interrupted_run_says_so_first() {
    copy_run run
    # shellcheck disable=SC2016 # the dollars are awk's
    edit run/samples.csv awk -F, -v OFS=, '$8 == "ok" { $12 = $11 / 4 } { print }'
    edit run/meta.csv grep -v '^complete'
    keep_scripts
    bb report run --slides
    has out 'had its core 75%'
    head -n 3 out > top
    head -n 5 run/report.md > top.md
    sed -n '/<h1>/,/Algospot/p' run/report.html > top.html
    for view in top top.md top.html run/time-*.png run/ladder-slide.png; do
        has "$view" 'The run was disturbed'
        has "$view" 'interrupted'
    done
    same "$(grep -c disturbed run/report.md)" 1
    for chart in run/*.svg run/steps-*.png run/why-slide.png; do lacks "$chart" disturbed; done
}

test_a_program_is_not_the_solver_whose_name_it_has() {
    copy_run run
    edit run/meta.csv sed 's/^solver:naive/program:naive/'
    without_gnuplot report run
    has out '3 naive†   469 µs'
    lacks run/report.md 'than naive'
    lacks run/report.md '× slower'
    lacks run/report.md 'is slow because'
}

test_a_word_on_how_to_get_charts() {
    copy_run run
    without_gnuplot report run --png
    has err 'install gnuplot 5.4 or later'
    has run/report.md 'gnuplot-nox on Debian'
    grep -q '^     *1 µs ┤' run/report.md
    has run/report.html '1 <span>µ</span>s <span>┤</span>'
    mkdir bin
    # It has no PNG terminal.
    # shellcheck disable=SC2016 # the dollar is that script's
    printf '%s\n' '#!/bin/sh' 'read -r first; [ "$first" = "png = 0" ] && echo "<svg/>"' > bin/gnuplot
    chmod +x bin/gnuplot
    exits 0 env PATH="$PWD/bin" "$BB" report run --png
    has err 'charts need gnuplot 5.4 or later, and PNG needs its pngcairo terminal'
    has run/report.md '(ladder.svg)'
    lacks run/report.md gnuplot
    lacks run/report.md ┤
}

test_the_page_says_that_charts_are_missing_if_gnuplot_fails_midway() {
    copy_run run
    mkdir bin
    printf '%s\n' '#!/bin/sh' '[ ! -e drawn ] && echo "<svg/>" && : > drawn' > bin/gnuplot
    chmod +x bin/gnuplot
    exits 0 env PATH="$PWD/bin" "$BB" report run
    has run/report.md '(why.svg)'
    grep -q 'Charts are missing ([1-9][0-9]* of' run/report.html
}

test_the_report_explains_its_terms_before_the_answer() {
    copy_run run
    without_gnuplot report run
    sed '/^## /,$d' run/report.md > introduction
    for term in Algospot 'Dynamic programming (dp)' 'judge, a program' 'A step is' 'A workload is'; do
        has introduction "$term"
    done
}

test_the_settings_give_the_rounds_that_were_done() {
    copy_run run
    # shellcheck disable=SC2016 # the dollars are awk's
    edit run/samples.csv awk -F, 'NR == 1 || $7 <= ($6 == "naive" ? 2 : 4)'
    without_gnuplot report run
    has run/report.md '| rounds | 2 to 4 |'
    without_gnuplot report run --solvers dp --out dp
    has dp/report.md '| rounds | 4 |'
}

test_a_workloads_card_shows_a_word_that_was_run() {
    without_gnuplot run --solvers bitset --workloads all-a,planted --length 3,6,12 --rounds 1 --out usual
    without_gnuplot run --solvers bitset --workloads planted --size 7 --length 4 --rounds 1 --out large
    grep -qx 'A word: AAAAAB' usual/report.md
    grep -qx "A word: $("$BB" gen planted --length 6 | sed -n 8p)" usual/report.md
    "$BB" gen planted --size 7 --length 4 | grep -xE '[A-Z]{4}|[A-Z]{7}' > input
    grep -qx "A word: $(sed -n 8p input)" large/report.md
    has large/meta.csv "board:planted,$(head -n 7 input | paste -s -d / -)"
}

test_charts() {
    needs gnuplot
    copy_run run
    bb report run --png
    for chart in why ladder time-by-length-all-a steps-by-length-all-a time-by-size-all-a heat-map; do
        has run/$chart.svg '</svg>'
        lacks run/$chart.svg 'scale(0.00)' # which librsvg refuses
        has run/report.md "($chart.svg)"
        [ -s run/$chart.png ]
    done
    has run/why.svg 'naive takes 44,593 steps where dp takes 125'
    has run/time-by-length-all-a.svg 'timed out'
    has run/time-by-length-all-a.svg 'At 6 letters, dp is'
}

# gnuplot's own error bars would put a white disc on each point. Ours are lines and nothing else.
test_each_time_has_an_error_bar_and_a_count_of_steps_has_none() {
    needs gnuplot
    copy_run run views/standard
    bb report run --solvers dp --workloads all-a --out dp
    for measure in time steps; do
        sed -n '/id="gnuplot_plot_1"/,/id="gnuplot_plot_2"/p' dp/$measure-by-length-all-a.svg > $measure
        lacks $measure '<use'
    done
    same "$(grep -c 'M[0-9].* M[0-9].* M[0-9]' time)" "$(grep -c '^all-a,5,5,[0-9]*,1,' dp/summary.csv)"
    lacks steps ' L'
}

test_slides_are_1920_by_1080() {
    needs gnuplot
    copy_run run views/standard
    bb report run --slides
    for chart in run/*.svg; do
        same "$(od -A n -t u1 -j 16 -N 8 "${chart%.svg}-slide.png" | xargs)" '0 0 7 128 0 0 4 56'
    done
    [ ! -e run/why.png ]
}

# leaders SCRIPT: the names of the curves that lead it.
leaders() {
    awk -F "'" '/^name\[/ { name[++count] = $2 }
        /^leading/ { leading = $2 }
        END { for (i = 1; i <= split(leading, at, " "); i++) printf "%s ", name[at[i]] }' "$1"
}

test_a_chart_leads_with_the_solvers_that_it_is_about() {
    keep_scripts
    copy_run run views/standard
    bb report run
    same "$(leaders run/time-by-length-all-a.svg)" 'naive dp bitset '
    has run/time-by-length-all-a.svg "others = ''"
    has run/time-by-size-snake.svg 'simd wins at 5x5, sparse at 1024x1024'
    same "$(leaders run/time-by-size-snake.svg)" 'dp simd sparse '
    bb report run --solvers pruned,simd,auto --out few
    same "$(leaders few/time-by-length-all-a.svg)" 'pruned simd auto '
}

test_a_square_of_the_heat_map_is_its_time_over_the_least_of_its_row() {
    keep_scripts
    copy_run run
    # Each has one slow round of three, which counts in full.
    # shellcheck disable=SC2016 # the dollars are awk's
    edit run/samples.csv awk -F, -v OFS=, 'NR == 1; $2 == 5 && $4 == 6 && $7 <= 3 {
        $11 = $12 = $6 == "bitset" ? ($7 == 3 ? 100 : 50) : ($6 == "dp" ? 700 : 4000) * ($7 == 1 ? 10 : 1); print }'
    bb report run
    same "$(sed -n 's/^[0-9 ]*"\(.*\)×"$/\1/p' run/heat-map.svg | sort -n | xargs)" '1.0 42 240'
    echo all-a,5,5,2,1,naive,1,wrong,1,,,,,,,,, >> run/samples.csv
    bb report run
    lacks run/heat-map.svg 240×
}

test_two_solvers_get_no_heat_map_and_no_ladder() {
    keep_scripts
    copy_run run
    bb report run --solvers naive,dp --out two
    has two/report.md '(why.svg)'
    lacks two/report.md 'faster still'
    [ ! -e two/heat-map.svg ]
    [ ! -e two/ladder.svg ]
}

test_a_chart_speaks_only_of_the_intervals_that_it_has() {
    keep_scripts
    copy_run run
    bb report run --solvers dp --out all
    has all/time-by-length-all-a.svg '95% confidence intervals'
    # shellcheck disable=SC2016 # the dollars are awk's
    edit run/samples.csv awk -F, 'NR == 1 || $7 == 1 || $6 == "dp"'
    bb report run --solvers naive,bitset --out none
    lacks none/time-by-length-all-a.svg 95%
}

test_a_forecast_is_drawn_only_towards_a_time_out_and_inside_the_chart() {
    keep_scripts
    copy_run run views/standard
    bb report run
    awk '$2 == 1 && NF == 6 { bound = $4 } $2 == 2 && NF == 6 { forecast = $6 } /^y_high/ { top = $3 }
        END { exit !(0 < bound && bound < forecast && forecast < top) }' run/time-by-length-all-a.svg
    has run/steps-by-length-all-a.svg 'has_forecasts = 0'
    edit run/samples.csv grep -v ,timeout,
    bb report run
    has run/time-by-length-all-a.svg 'has_forecasts = 0'
}

test_the_charts_have_their_ranges_captions_and_budget() {
    keep_scripts
    copy_run run views/standard
    bb report run
    has run/time-by-length-all-a.svg 'set xrange [1.44:16.56]'
    has run/why.svg "caption[9] = 'naive, letter 9: A'"
    has run/why.svg "total[1] = '25 steps'"
    has run/ladder.svg 'budget = 2e+07'
    # The ladder's eight rungs take 300 pixels, between its title and its note.
    awk '/^height =/ { all = $3 } /^header =/ { top = $3 } /^footer =/ { foot = $3 }
        END { exit all - top - foot != 300 }' run/ladder.svg
    bb report run --solvers dp,bitset,simd --out quick
    has quick/ladder.svg 'budget = 0'
}

test_the_last_size_has_a_tick_and_any_sweep_has_a_finding_as_its_title() {
    keep_scripts
    copy_run run ../../results/reference-tabletop
    bb report run
    has run/time-by-list-dice.svg "'60,012' 60012"
    lacks run/time-by-list-dice.svg "'10,000'"
    has run/time-by-length-all-a.svg 'pruned wins at'
    same "$(leaders run/time-by-length-all-a.svg)" 'pruned trie '
}

test_a_selection_is_a_new_run_and_leaves_the_old_one_alone() {
    copy_run run views/standard
    copy_run before views/standard
    without_gnuplot report run --solvers dp,naive --workloads all-a,snake --out talk
    diff -r before run
    has out 'faster than naive'
    same "$(sed 1d talk/samples.csv | cut -d, -f 1,6 | sort -u | xargs)" 'all-a,dp all-a,naive snake,dp snake,naive'
    lacks talk/report.md '| bitset'
    lacks talk/meta.csv :bitset
    lacks talk/meta.csv :walled
    lacks talk/meta.csv suite,standard
    lacks out interrupted
    without_gnuplot report run
    grep -E '^(all-a|snake),.*,(dp|naive),' run/summary.csv | cut -d, -f 1-15 > kept
    sed 1d talk/summary.csv | cut -d, -f 1-15 | cmp - kept
    refuses 'talk is not empty' report run --out talk
    refuses 'name it with --out DIR' report run --solvers dp
    refuses 'unknown solver "niave". Did you mean naive?' report run --solvers niave --out typo
    refuses 'unknown workload "dictionary". The choices are: all-a, snake' report talk --workloads dictionary --out typo
    [ ! -e typo ]
}

test_a_selection_of_built_in_solvers_from_a_run_with_a_file_teaches_the_lesson() {
    bb run "$ROOT/docs/examples/cached.c" --solvers naive,dp --workloads all-a --length 6 --rounds 2 --out run
    without_gnuplot report run --solvers naive,dp --out lesson
    has lesson/report.md 'dp, at any letter'
    without_gnuplot report run --solvers naive,cached --out own
    has own/report.md '## Verdicts'
    refuses 'only what was timed in this run' report run --solvers bitset --out none
}

test_a_selection_of_everything_gives_the_same_report() {
    for stored in format-1 version-1.1.0/tabletop views/standard; do
        copy_run run $stored
        without_gnuplot report run --out copy
        without_gnuplot report run
        for file in report.md summary.csv benchmark.json; do cmp run/$file copy/$file; done
        rm -r run copy
    done
}

test_a_selection_without_the_baseline_takes_the_first_solver_named() {
    copy_run run
    edit run/meta.csv grep -v '^complete'
    without_gnuplot report run --solvers bitset,naive --out two
    has two/report.md 'against bitset'
    has out interrupted
}

test_each_run_has_the_page_for_stepping_and_links_to_it() {
    copy_run run
    without_gnuplot report run
    has run/explore.html '<title>Step through the search</title>'
    sed -n '/<h2>Why/,/<h2>The worst/p' run/report.html > why
    has why '<a download="explore.html" href="data:text/html;base64,'
    has run/report.md '(explore.html)'
}

test_the_answer_has_memory_beside_time() {
    copy_run run
    # shellcheck disable=SC2016 # the dollars are awk's
    edit run/samples.csv awk -F, '{ print $0 "," (NR == 1 ? "extra_kib,table_bytes" : $6 == "dp" ? "8,175" : "0,") }'
    without_gnuplot report run
    has run/report.md '| naive | 44,593 | 469 µs |  |'
    has run/report.md '| dp | 125 | 694 ns | 175 bytes |'
    has run/report.md '| 175 bytes | 8 KiB |'
    lacks run/report.md '0 KiB'
}

test_charts_show_a_time_out_as_a_lower_bound() {
    needs gnuplot
    copy_run run
    edit run/samples.csv grep -e ^workload -e '^all-a,3,3,'
    bb report run
    has run/report.md 'to &gt; 200 ms'
    has run/heat-map.svg 'naive can take over 3.4M× as long'
    has run/heat-map.svg '>3.4M×'
    has run/ladder.svg '> 200 ms'
}

test_a_chart_of_steps_says_so_only_if_they_are_of_different_kinds() {
    keep_scripts
    copy_run run ../../results/reference
    bb report run --solvers naive,dp --workloads all-a --out alike
    lacks alike/steps-by-length-all-a.svg 'kind of step'
    bb report run --solvers naive,dp,bitset --workloads all-a --out mixed
    has mixed/steps-by-length-all-a.svg 'not all count the same kind of step'
    lacks mixed/time-by-length-all-a.svg 'kind of step'
}

test_the_page_holds_each_chart_whole() {
    needs gnuplot base64
    copy_run run
    bb report run
    sed -n 's/^!\[.*\](\(.*\))$/\1/p' run/report.md > names
    sed 's/<source [^>]*>//g' run/report.html | tr : '\n' > sources
    sed -n 's/^image.svg+xml;base64,\([^"]*\)".*/\1/p' sources | paste names - > images
    [ "$(wc -l < images)" -ge 6 ]
    while read -r name encoded; do
        same "$encoded" "$(base64 < "run/$name" | tr -d '\n')"
    done < images
}

test_a_selection_takes_new_names_a_baseline_and_a_title() {
    keep_scripts
    copy_run run views/standard
    title="It's \`date\` @x \"%s\" 100%"
    bb report run --solvers naive,dp,bitset --name 'naive=plain, slow' --name dp=cached \
        --baseline 'plain, slow' --title "$title" --out post
    has out 'cached is 265,000× faster than plain, slow'
    has post/report.md 'against plain, slow'
    has post/report.md '## What the cache costs'
    has post/time-by-length-all-a.svg "set label 'It'.\"\\047\".'s \`date\` @x \"%s\" 100%' at"
    lacks post/steps-by-length-all-a.svg date
    bb report post --name cached=memo --baseline cached --out again
    has again/meta.csv baseline,memo
    has again/report.md '## What the cache costs'
    refuses 'name it with --out DIR' report run --title x
    refuses 'found "dp", expected OLD=NEW' report run --name dp --out bad
    refuses 'Did you mean naive?' report run --name niave=x --out bad
    refuses 'already called naive' report run --name dp=naive --out bad
    refuses 'one of those that are kept' report run --solvers naive,dp --baseline simd --out bad
    [ ! -e bad ]
}

test_slides_without_gnuplot_are_an_error_that_changes_nothing() {
    keep_scripts
    copy_run run
    bb report run
    cp -r run before
    exits 2 env PATH=/none "$BB" report run --slides
    has err 'slides need gnuplot'
    diff -r before run
    exits 2 env PATH=/none "$BB" report run --slides --out talk
    [ ! -e talk ]
}

test_a_character_that_no_font_has_is_left_out_of_a_png_with_a_warning() {
    keep_scripts
    # shellcheck disable=SC2016 # the dollar is that script's
    printf '#!/bin/sh\n[ "$2" != :charset=c7ac ]\n' > bin/fc-list
    chmod +x bin/fc-list
    copy_run run
    bb report run --name naive=재귀 --png --out named
    same "$(grep -c 'no font has 재' err)" 1
    has named/ladder.png "'?귀'"
    has named/ladder.svg "'재귀'"
}

test_without_gnuplot_a_sweep_of_sizes_gets_a_text_curve() {
    copy_run run views/standard
    without_gnuplot report run --workloads snake --out sizes
    grep -q '└5x5─.*─1024x1024 cells' out
    grep -q '└5x5─.*─1024x1024 cells' sizes/report.md
}

test_every_heading_has_something_under_it() {
    with_body never 'return false;'
    exits 1 "$BB" run never.c --workloads all-a --length 3 --rounds 1 --out run
    awk '/^## / && after_heading { exit 1 } NF { after_heading = /^## / }' run/report.md
    has run/report.md 'answered wrongly'
}

test_the_name_of_a_file_does_not_change_the_screen() {
    for name in a a--size; do
        copy_run $name version-1.1.0/reuse
        edit $name/meta.csv sed "s/^reproduce,.*/reproduce,boggle-bench run $name.c/"
        without_gnuplot report $name
        grep -v '^Report' out > $name.screen
    done
    cmp a.screen a--size.screen
}

test_a_run_with_no_samples() {
    copy_run run
    edit run/samples.csv head -n 1
    bb report run
    has out 'No solver finished'
}

test_a_chart_of_steps_leads_with_the_steepest_and_no_further_solver() {
    keep_scripts
    copy_run run ../../results/reference
    bb report run
    same "$(leaders run/steps-by-length-all-a.svg)" 'naive dp bitset '
}

test_versions_get_a_ladder_only_if_they_have_no_curves() {
    keep_scripts
    copy_run run ../../results/reference
    edit run/meta.csv sed 's/^solver:/program:/'
    bb report run --workloads all-a --out swept
    [ ! -e swept/ladder.svg ]
    bb report run --workloads planted --out single
    [ -e single/ladder.svg ]
}

run_tests
