#!/bin/sh
# The lesson of naive against dp, as the docs and `solve --explain` give it.
. tests/cli/lib.sh

test_the_docs_show_the_whole_diff_from_naive_to_dp() {
    # shellcheck disable=SC2016 # the backticks are Markdown's
    sed -n '/^```diff/,/^```$/p' "$ROOT/docs/naive-and-dp.md" | grep -v '^```' > shown
    for side in naive:+ dp:- ; do
        sed '1,/\*\/$/d' "$ROOT/src/solvers/${side%:*}.c" > code # all but the opening comment
        grep -v "^[${side#*:}]" shown | cut -c 2- | cmp - code
    done
}

test_explain_draws_the_repetition_where_there_is_some() {
    bb solve --board AAAAA/AAAAA/AAAAA/AAAAA/AAAAA --explain AAAAAAAAAB
    has out 'letter 2: A'
    has out '   5    8    8    8    5'
    has out 'naive 65,708,928; dp 25'
    has out 'dp, at any letter'
    lacks out live
    bb solve --board AA/AA --explain --from 0,0 AAAB
    has out '3 live'
    has out 'naive 36; dp 4'
    bb solve --board CAT/ORE/DOG --explain CARROT
    has out '1 live'
    lacks out 'How many times'
}

run_tests
