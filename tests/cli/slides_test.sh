#!/bin/sh
# What slides.html says of a stored run. tests/page/slides_test.js gives the lecture in a browser.
. tests/cli/lib.sh

# copy_run STORED [SED_SCRIPT]: makes the folder `run`.
copy_run() {
    mkdir run
    for file in meta.csv samples.csv; do sed "${2:-}" "$ROOT/tests/data/$1/$file" > run/$file; done
}

slides_of() { sed -n 's/^<section id="\(.*\)">$/\1/p' "$1/slides.html" | xargs; }
slide() { sed -n "/^<section id=\"$1\">/,/^<\/section>/p" run/slides.html; }
words_of() { slide "$1" | sed "/^<g/d; s/<[^>]*>//g; s/$(printf '\302\240')/ /g"; } # with plain spaces
chart_of() { slide "$1" | sed -n 's/.*base64,\([^"]*\)".*/\1/p' | base64 -d; }

test_the_standard_suite_gives_the_whole_lecture_with_its_own_figures() {
    keep_scripts
    copy_run views/standard
    bb report run
    [ ! -e run/slides.html ]
    bb report run --slides
    same "$(slides_of run)" 'problem recursion trap why cache steps time cost bitset'
    for name in $(slides_of run); do words_of "$name" > "$name.txt"; done
    # Each arrow of CRATER lies halfway between two cells, which are 52 units apart.
    same "$(slide problem | sed -n 's/^<path.*translate(\(.*\)) rotate(\(.*\))".*/\1 \2,/p' | xargs)" \
        '26 26 45, 52 26 -90, 78 0 0, 104 26 90, 78 52 180,'
    has trap.txt 'The board has no B'
    has trap.txt 'naive takes 2.29 s for this one word'
    has trap.txt 'about 19 minutes'
    has why.txt 'naive takes 77,734,153 steps and dp 225'
    has steps.txt '6.46'
    has time.txt 'dp: 8.65 µs'
    has cost.txt 'slower than naive'
    has bitset.txt 'faster than dp'
    ! grep '<h1>' run/slides.html | grep -e '(' -e '–' || die 'a title has an interval'
    ! cat ./*.txt | grep -E 'all-a|scenario|workload|pruned|expand|subproblem' || die 'no slide explains that'
    ! cat problem.txt recursion.txt trap.txt | grep -wE 'dp|cache' || die 'dp comes too early'
    for name in steps time; do
        chart_of $name > script
        has script "leading = ' 1 3'"
        has script "others = ''"
        lacks script all-a
    done
}

test_the_slide_on_the_cost_has_the_size_of_the_cache() {
    keep_scripts
    copy_run ../../results/reference
    bb report run --slides
    words_of cost > cost.txt
    has cost.txt 'That is 250 bytes for 10 letters on 5×5, and 100.0 MiB for 100 letters on 1024×1024.'
}

test_each_heading_on_the_slide_on_the_cost_has_its_text() {
    keep_scripts
    copy_run ../../results/reference
    bb report run --slides --workloads all-a --out trap
    mv trap/slides.html run
    same "$(slide cost | grep -oE '<(h2|p)>' | xargs)" '<h2> <p>'
    bb report run --slides
    same "$(slide cost | grep -oE '<(h2|p)>' | xargs)" '<h2> <p> <h2> <p> <h2> <p>'
}

test_the_report_and_the_slides_have_the_same_diff() {
    keep_scripts
    copy_run views/standard
    bb report run --slides
    slide cache | grep '^<code' > on_slide
    has on_slide '+  if (cache[y][x][n]) return false;'
    grep '^<code' run/report.html | cmp - on_slide
    # shellcheck disable=SC2016 # the backticks are Markdown's
    sed -n '/^```diff/,/^```$/p' run/report.md | grep -v '^```' > in_markdown
    sed 's/<[^>]*>//g; s/&lt;/</g' on_slide | cmp - in_markdown
}

test_a_slide_is_left_out_if_the_run_has_nothing_for_it() {
    keep_scripts
    copy_run views/standard
    bb report run --slides --solvers naive,dp --workloads all-a --out pair
    lacks pair/slides.html '<section id="bitset"'
    bb report run --slides --solvers naive,dp,bitset --workloads planted --out easy
    lacks easy/slides.html 'trap'
    lacks easy/slides.html '<section id="steps"'
    bb report run --slides --solvers bitset,simd --workloads all-a --out fast
    same "$(slides_of fast)" 'problem time'
    lacks fast/report.md 'cache[y]'
}

test_the_tabletop_rule_gets_no_slide_of_the_other_rule() {
    keep_scripts
    copy_run views/tabletop
    bb report run --slides
    same "$(slides_of run)" 'problem steps time'
    has run/slides.html 'The time per board'
    lacks run/slides.html 'used again'
    lacks run/report.md 'cache[y]'
}

test_whole_programs_get_the_lecture_without_daggers_and_their_names_stay_text() {
    keep_scripts
    copy_run views/standard 's/^solver:naive,/program:<i>,/; s/^solver:dp,/program:mine,/
        s/^step:naive,/step:<i>,/; s/^step:dp,/step:mine,/; s/,naive,/,<i>,/; s/,dp,/,mine,/; s/^baseline,.*/baseline,mine/'
    echo 'step:mine,a line' >> run/meta.csv
    bb report run --slides
    has run/report.html '†'
    same "$(slides_of run)" 'problem recursion trap why cache steps time'
    has run/slides.html 'faster than &lt;i&gt;</h1>'
    has run/slides.html 'timed as a whole program'
    lacks run/slides.html '<i>'
    words_of time > time.txt
    has time.txt 'mine: '
    lacks time.txt 'pruned: '
    lacks time.txt 'its step is'
    words_of steps > steps.txt
    has steps.txt 'its step is a line'
    chart_of time | cat - run/slides.html > all
    lacks all '†'
}

test_a_slide_with_times_says_that_the_run_was_interrupted() {
    keep_scripts
    copy_run views/standard '/^complete/d'
    bb report run --slides
    for name in trap time cost bitset; do
        words_of $name > words
        has words 'interrupted'
    done
}

test_a_trap_that_is_too_short_for_the_judge_has_no_forecast() {
    keep_scripts
    copy_run views/standard '/^all-a,5,5,[2-5],1,/!{ /^[a-z-]*,[0-9]*,[0-9]*,[0-9]*,/d; }'
    bb report run --slides
    words_of trap > trap.txt
    has trap.txt 'look for AAAAB'
    lacks trap.txt forecast
}

# lit_cells SLIDE: the letters of the cells that are lit, row after row.
lit_cells() { slide "$1" | sed -n 's/^<g class="lit".*<text>\(.\)<.*/\1/p' | tr -d '\n'; }

test_the_boards_light_the_cells_of_the_word_and_of_the_frontier() {
    keep_scripts
    copy_run views/standard
    bb report run --slides
    same "$(lit_cells problem)" CATRE
    same "$(lit_cells bitset)" BBAOTDAOAAAAA
    slide bitset | grep -qF '"translate(52 0)"><rect x="-20" y="-20" width="40" height="40" rx="7"/><text>A<'
}

run_tests
