#!/bin/sh
# Users' files as contenders.
. tests/cli/lib.sh

unset CFLAGS CXXFLAGS
EXAMPLES=$ROOT/docs/examples
no_charts

test_a_lone_file_is_timed_and_counted_beside_dp() {
    mkdir home
    cp "$EXAMPLES/has_word.c" 'home/my code.c'
    bb run 'home/my code.c' --workloads all-a --length 3..7 --rounds 2 --out run
    same "$(ls home)" 'my code.c'
    same "$(column_of run/summary.csv timing 'my code' | tr ' ' '\n' | uniq)" in-process
    has run/meta.csv baseline,dp
    has run/meta.csv 'step:my code,"a basic block entered, without inlining"'
    has run/meta.csv "flags:my code,'-O3"
    has run/growth.csv 'all-a,my code,length,steps,exponential,6.4'
    has run/pairs.csv 'dp,my code,all,,,,,'
}

# At -O3 gcc inlines this function into itself, which would hide the blocks of some levels.
test_steps_are_counted_without_inlining() {
    cat > small.c << 'END'
static const char *board;
static int from(int y, int x, const char *word) {
    if ((unsigned)y > 4 || (unsigned)x > 4 || board[5 * y + x] != *word) return 0;
    if (!word[1]) return 1;
    for (int move = 0; move < 9; move++)
        if (move != 4 && from(y + move / 3 - 1, x + move % 3 - 1, word + 1)) return 1;
    return 0;
}
int has_word(const char *cells, int rows, int cols, const char *word) {
    board = cells;
    for (int cell = 0; cell < rows * cols; cell++)
        if (from(cell / 5, cell % 5, word)) return 1;
    return 0;
}
END
    bb run small.c --solvers none --workloads all-a --length 3..7 --rounds 1 --out run
    column_of run/summary.csv steps_per_word |
        awk '{ for (i = 4; i <= 5; i++) if ($i / $(i - 1) < 6.4 || $i / $(i - 1) > 6.5) exit 1 }'
}

test_run_works_under_valgrind() {
    needs valgrind
    valgrind -q --tool=none "$BB" --version > /dev/null 2>&1 || skip 'valgrind cannot run this build'
    exits 0 valgrind -q --tool=none "$BB" run --solvers dp --workloads all-a --length 3 --rounds 1 --out run
    same "$(column_of run/summary.csv status)" ok
}

test_a_whole_program_is_counted_and_outweighs_its_start_up() {
    bb run naive="$EXAMPLES/slow.c" "$EXAMPLES/right.c" --workloads all-a --length 3..7 --rounds 1 --out run
    same "$(column_of run/summary.csv solver | cut -d ' ' -f 1-3)" 'naive right naive'
    has run/meta.csv baseline,naive
    has run/meta.csv "flags:naive,'-O2"
    column_of run/summary.csv steps_per_word naive | awk '{ exit !($5 / $4 > 6.4 && $5 / $4 < 6.5) }'
    [ "$(column_of run/samples.csv passes right | cut -d ' ' -f 1)" -gt 1 ]
}

test_a_program_that_takes_only_the_judges_cases_gets_no_more() {
    cat > strict << END
read -r cases
[ "\$cases" -le 50 ] || exit 9
{ echo "\$cases"; cat; } | '$BUILD/faulty-program'
END
    bb run --solvers none --program 'dp=sh strict' --workloads all-a --length 2 --rounds 2 --out run
    same "$(column_of run/summary.csv status)" ok
    for words in $(column_of run/samples.csv file_words); do [ "$words" -le 490 ]; done
}

test_a_whole_solver_and_one_in_cpp() {
    needs "${CXX:-c++}"
    cat > whole.c << 'END'
#include "boggle.h"
static bool answer(void *prepared, boggle_job *job) { return boggle_solver_run(boggle_solver_find("bitset"), job); }
const boggle_solver boggle_contender = {.idea = "borrowed", .max_length = 5, .answer = answer};
END
    cp "$EXAMPLES/has_word.c" whole.cpp
    bb run whole.c whole.cpp --workloads planted --length 5,6 --rounds 1 --out run
    same "$(column_of run/summary.csv status whole)" 'ok unsupported'
    same "$(column_of run/summary.csv status 'whole#2')" 'ok ok'
    has run/meta.csv solver:whole,borrowed
    refuses 'define has_word' run --rule tabletop whole.c
}

# Preparing sleeps for 0.1 ms or more, so all 800 boards together take at least 80 ms.
test_setup_is_for_one_board() {
    cat > naps.c << 'END'
#include "boggle.h"
#include <unistd.h>
static void *prepare(const boggle_board *board) { return usleep(100), (void *)board; }
static void release(void *prepared) {}
static bool answer(void *prepared, boggle_job *job) { return boggle_solver_run(boggle_solver_find("dp"), job); }
const boggle_solver boggle_contender = {.prepare = prepare, .answer = answer, .release = release};
END
    bb run --solvers none naps.c --workloads random --rounds 1 --out run
    awk -v ns="$(column_of run/samples.csv setup_ns)" -v boards="$(column_of run/samples.csv boards)" \
        'BEGIN { exit !(ns >= 1e5 && ns < 1e5 * boards) }'
}

test_a_broken_file_is_a_row_and_one_that_prints_is_harmless() {
    with_body prints 'puts("status ok"); fputs("noise", stderr);'
    with_body crashes 'abort();'
    with_body quits 'exit(0);'
    with_body spins 'for (volatile int i = 0;; i = 1) continue;'
    with_body wrong 'return true;'
    exits 1 "$BB" run prints.c crashes.c quits.c spins.c wrong.c --workloads all-a --length 3 --rounds 2 --timeout 0.2 --out run
    same "$(column_of run/summary.csv status)" 'ok crash crash skipped wrong'
}

test_a_file_that_cannot_be_timed_is_explained() {
    echo 'int has_word(const char *cells) { return oops; }' > broken.c
    refuses 'broken.c:1:' run broken.c
    has err oops
    echo 'int solve(void) { return 0; }' > none.c
    refuses 'bool has_word(const char *cells, int rows, int cols, const char *word)' run none.c
    has err 'const boggle_solver boggle_contender'
    echo 'int has_word(int y, int x, int n, int m) { return y + x + n + m; }' > other.c
    refuses has_word run other.c
    with_body lacking 'void absent(void); absent();'
    refuses absent run lacking.c
    refuses 'cannot open missing.c' run missing.c
    refuses 'leaves nothing to time' run --solvers none
    refuses 'needs a pair' run --solvers dp --fail-slower 2
    [ ! -e results ]
}

test_many_compiler_errors_are_cut_as_check_cuts_them() {
    awk 'BEGIN { for (i = 1; i <= 60; i++) print "int value" i " = unknown" i ";" }' > many.c
    refuses 'many.c:1:' run many.c
    [ "$(wc -l < err)" -lt 40 ]
    head -n 1 err | grep -q many.c
    grep '^  ' err > quoted
    exits 1 "$BB" check many.c
    grep '^  ' out | cmp - quoted
}

run_tests
