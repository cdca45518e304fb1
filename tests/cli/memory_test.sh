#!/bin/sh
# A solver's optional .memory function, against what the solver really allocates.
. tests/cli/lib.sh
no_charts

# false_promises [FILE.c]: writes each false promise to `out`. The file may replace the registry.
false_promises() {
    case ${CFLAGS:-} in *-fsanitize*) skip 'a sanitizer has its own malloc' ;; esac
    echo 'int main(void) { return 0; }' > empty.c
    wrap=-Wl,--wrap=malloc,--wrap=calloc,--wrap=free
    $CC empty.c "$wrap" -o empty 2> err || skip 'this linker cannot wrap malloc'
    # shellcheck disable=SC2086 # a list of flags
    $CC ${LDFLAGS:-} -I"$ROOT/src" "$ROOT/tests/allocated.c" "$@" "$BUILD/libboggle.a" "$wrap" -o allocated
    ./allocated > sizes 2> starved
    # On a large board, auto allocates only for the methods that it turns out to need.
    awk '{ promised = $9; allocated = $14 }
        $1 == "auto" && allocated > 0 ? promised < allocated : promised != allocated' sizes > out
}

test_each_solver_allocates_what_its_memory_function_says() {
    false_promises
    [ ! -s out ] || die "$(cat out)"
    [ ! -s starved ] || die "$(cat starved)"
    has sizes 'dp on 5x5 with 10 letters: .memory says 250 bytes, and it allocated 250'
    has sizes 'dp on 5x5 with 6000 letters'
    bb run --solvers naive,dp --workloads all-a --length 3,4 --rounds 1 --out run
    same "$(column_of run/summary.csv table_bytes)" ' 75  100'
}

test_a_solver_may_allocate_without_a_memory_function() {
    cat > registry.c << 'END'
#include "boggle.h"
#include <stdlib.h>
static void *prepare(const boggle_board *board) { return malloc(100); }
static bool answer(void *prepared, boggle_job *job) { return true; }
static uint64_t too_little(int rows, int cols, size_t length) { return 99; }
static const boggle_solver solvers[] = {
    {"silent", .prepare = prepare, .answer = answer, .release = free},
    {"wrong", .max_length = 3, .memory = too_little, .prepare = prepare, .answer = answer, .release = free}};
const boggle_solver *boggle_solver_at(size_t index) { return index < 2 ? &solvers[index] : NULL; }
END
    false_promises registry.c
    prints 'wrong on 8x8 with 3 letters: .memory says 99 bytes, and it allocated 100'
}

run_tests
