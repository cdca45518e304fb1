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

# plain_source SOLVER: its has_word, without types, counting, and the arguments that never change.
plain_source() {
    sed -n '/^static bool has_word/,/^}/p' "$ROOT/src/solvers/$1.c" | sed -E '
        /COUNT_STEPS|= memo->bytes/d
        s/boggle_job \*job, |job->board, |job, |, Memo \*memo|, memo//g
        s/const Register \*bits, |bits, |bits->//g
        s/letter_index\(([^)]*)\)/\1/g
        s/static bool |const char \*|int |size_t |uint64_t //g'
}

test_the_stepping_page_shows_the_code_of_the_solvers() {
    bb solve --board A --explain --html page.html A
    for solver in naive dp bitset; do
        shown=$(sed -n "/^<template id=\"$solver-listing\"/,/^<\/template/p" page.html |
            sed 's/<[^>]*>//g; s/&lt;/</g; s/&amp;/\&/g' | tr -d ' \n')
        [ -n "$shown" ]
        same "$shown" "$(plain_source $solver | tr -d ' \n')"
    done
}

test_explain_draws_the_repetition_where_there_is_some() {
    bb solve --board AAAAA/AAAAA/AAAAA/AAAAA/AAAAA --explain AAAAAAAAAB
    has out 'letter 2: A'
    has out '   5    8    8    8    5'
    has out 'naive 65,708,928; dp 25'
    has out 'dp, at any letter'
    ! grep -E '[0-9] cell' out || die 'it draws a frontier'
    bb solve --board AA/AA --explain --from 0,0 AAAB
    has out '1 cell      3 cells'
    has out 'naive 36; dp 4'
    bb solve --board CAT/ORE/DOG --explain CARROT
    has out '1 cell'
    lacks out 'How many times'
}

run_tests
