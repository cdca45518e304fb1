#!/bin/sh
. tests/cli/lib.sh

unset CFLAGS # they are ours, and may ask for sanitizers

claimed() { tr -d , < err | sed 's/.* takes \([0-9]*\) .*/\1/'; }

test_worst_prints_an_input_with_the_steps_that_it_claims() {
    for choice in reuse:pruned reuse:dp tabletop:naive; do
        rule=${choice%:*} solver=${choice#*:}
        bb worst --rule "$rule" --solver "$solver" --size 3x4 --length 5 --seconds 0.2
        steps=$(claimed)
        [ "$steps" -gt 0 ]
        mv out hard.in
        without_gnuplot run --rule "$rule" --input hard.in --solvers "$solver" --rounds 1 --out "$solver-$rule"
        same "$(column_of "$solver-$rule/summary.csv" steps_per_word)" "$steps"
    done
    bb worst --solver naive --size 8 --length 200 --seconds 0.2
    refuses 'needs --solver' worst
}

test_worst_counts_the_blocks_of_a_program() {
    bb worst "$ROOT/docs/examples/slow.c" --length 6 --seconds 0.7
    has err 'basic blocks'
    [ "$(claimed)" -gt 1000000 ] # a random word takes hundreds
    refuses 'under the tabletop rule' worst --rule tabletop "$ROOT/docs/examples/slow.c"
    refuses 'only C and C++' worst "$ROOT/tests/data/right/right.py"
}

test_worst_counts_every_block_under_clang_too() {
    needs clang
    export CC=clang
    bb worst "$ROOT/docs/examples/slow.c" --length 6 --seconds 0.7
    [ "$(claimed)" -gt 1000000 ] # the edges that clang counts by default come to about 700,000
}

test_worst_prints_the_input_on_which_a_file_crashes_or_is_stuck() {
    cat > mine.c << 'EOF'
#include <stdlib.h>
int has_word(const char *cells, int rows, int cols, const char *word) {
    if (cells[0] == 'A' && word[4] == 'Z' && rows < cols) abort();
    for (volatile int stuck = cells[0] == 'A' && word[4] == 'Z'; stuck;) continue;
    return 0;
}
EOF
    exits 1 "$BB" worst mine.c --size 1x2 --length 5
    has err 'crashes on this input: killed by signal'
    prints 1 AA 1 AAAAZ
    bb worst mine.c --rule tabletop --size 2 --length 5 --seconds 1.5
    has err 'had not finished'
    prints 1 AA AA 1 AAAAZ
}

test_worst_prints_the_input_on_which_a_program_crashes() {
    sed "s/int found = 0;/& if (word[4] == 'Z' \&\& board[0][0] == 'A') __builtin_trap();/" \
        "$ROOT/docs/examples/right.c" > mine.c
    exits 1 "$BB" worst mine.c --length 5
    has err 'crashes on this input: killed by signal'
    prints 1 AAAAA AAAAA AAAAA AAAAA AAAAA 1 AAAAZ
}

test_the_search_ends_with_a_killed_worst() {
    with_body stuck 'FILE *file = fopen(PID_FILE, "w"); fprintf(file, "%d", (int)getpid()); fclose(file); pause();'
    TMPDIR=$PWD CFLAGS="-DPID_FILE=\"$PWD/pid\"" "$BB" worst stuck.c --seconds 600 &
    eventually test -s pid
    kill -9 $!
    eventually is_gone "$(cat pid)"
}

run_tests
