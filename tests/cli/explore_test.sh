#!/bin/sh
# The page for stepping through the search. tests/page/browser_test.js drives it in a browser.
. tests/cli/lib.sh

in_node() {
    needs node
    exits 0 node "$ROOT/tests/page/search_test.js" "$BUILD" "$1"
}

test_the_page_agrees_with_the_c_solvers_on_500_boards() { in_node totals; }
test_the_page_counts_its_largest_search_exactly() { in_node largest; }
test_the_page_jumps_to_any_step_of_the_recursion() { in_node steps; }
test_the_cache_hits_save_what_the_tree_shows() { in_node savings; }
test_the_page_reads_boards_and_refuses_bad_ones() { in_node input; }
test_the_page_splits_rows_as_the_program_does() { in_node rows; }

test_html_writes_the_page_and_prints_the_same() {
    for board in CAT/ORE/DOG C/A/R/E CARE C; do
        bb solve --board $board --explain care
        mv out plain
        echo $board | tr / '\n' > rows
        bb solve --board - --explain --html page.html care < rows
        cmp out plain
        has err 'open page.html'
        has page.html "<body data-board=\"$board\" data-word=\"care\">"
    done
    same "$(tail -n 1 page.html)" '</html>'
    lacks page.html ' src='
}

test_the_examples_are_what_gen_prints() {
    bb solve --board A --explain --html page.html A
    bb list workloads
    mv out workloads
    while read -r name _; do
        example=$(grep "^<option data-board.*>$name</option>" page.html)
        bb gen "$name"
        same "$(echo "$example" | cut -d '"' -f 2)" "$(sed -n 2,6p out | paste -s -d / -)"
        [ "$name" = dictionary ] || sed 1,7d out | grep -qx "$(echo "$example" | cut -d '"' -f 4)"
    done < workloads
}

test_html_refuses_what_the_page_cannot_show() {
    row=AAAAAAAA
    set -- solve --explain --html page.html
    refuses 'up to 8x8 cells, and this one is 1x9' "$@" --board ${row}A A
    refuses 'up to 8x8 cells, and this one is 9x2' "$@" --board AB/AB/AB/AB/AB/AB/AB/AB/AB A
    refuses '1 to 16 letters, and this one has 17' "$@" --board A $row${row}A
    refuses '1 to 16 letters, and this one has 0' "$@" --board A ''
    refuses 'character 2 of the word is not a letter' "$@" --board A 'A"><b>'
    refuses 'needs --board and one word' "$@" --board A A B
    refuses 'needs --board and one word' "$@" --board A --words list A
    refuses 'needs --board and one word' "$@" cases.in
    refuses '--from does not go with --html' "$@" --board A --from 0,0 A
    refuses '--html needs --explain' solve --html page.html --board A A
    [ ! -e page.html ] || die 'a refusal left a page'
    refuses 'cannot write none/page.html' solve --explain --html none/page.html --board A A
    [ ! -c /dev/full ] || refuses 'cannot write /dev/full' solve --explain --html /dev/full --board A A
    bb "$@" --board $row/$row/$row/$row/$row/$row/$row/$row $row$row
}

run_tests
