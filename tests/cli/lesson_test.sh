#!/bin/sh
# The lesson of naive against dp, as the docs and `solve --explain` give it.
. tests/cli/lib.sh

test_the_docs_show_the_true_diff_from_naive_to_dp() {
    # shellcheck disable=SC2016 # the backticks are Markdown's
    sed -n '/^```diff/,/^```$/p' "$ROOT/docs/solvers.md" | grep -v '^```' > shown
    for side in naive:+ dp:- ; do
        sed -n '/^static bool has_word/,/^const boggle_solver/p' "$ROOT/src/solvers/${side%:*}.c" |
            sed '$d' | sed '$d' > code
        grep -v "^[${side#*:}]" shown | cut -c 2- | cmp - code
    done
}

run_tests
