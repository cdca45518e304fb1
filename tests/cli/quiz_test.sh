#!/bin/sh
# Users' pairs: the quiz before they are timed, whole programs, their steps and their names.
. tests/cli/lib.sh

unset CFLAGS
no_charts
EXAMPLES=$ROOT/docs/examples

test_code_that_always_says_no_is_wrong_at_any_size_and_under_either_rule() {
    with_body never 'return false;'
    for flags in '' '--size 9' '--size 3' '--rule tabletop'; do
        rm -rf run
        # shellcheck disable=SC2086 # a list of flags
        exits 1 "$BB" run never.c $flags --workloads all-a --length 3,4 --rounds 1 --out run
        same "$(column_of run/summary.csv status never)" 'wrong wrong'
        same "$(column_of run/summary.csv speedup never)" ' '
        [ -s run/wrong-1.expected ]
        [ ! -e run/wrong-2.in ]
    done
}

test_the_saved_input_ends_with_the_board_that_was_answered_wrongly() {
    with_body always 'return true;'
    exits 1 "$BB" run always.c --workloads all-a --length 3 --rounds 1 --out run
    has run/summary.csv 'wrong-1.in: word 2 should be NO'
    same "$(head -n 1 run/wrong-1.in)" 2
}

test_a_cache_that_is_never_cleared_is_wrong() {
    grep -v memset "$EXAMPLES/right.c" > stale.c
    exits 1 "$BB" run "$EXAMPLES/right.c" stale.c --workloads all-a --length 4 --rounds 1 --out run
    same "$(column_of run/summary.csv status)" 'ok wrong'
    has out 'boggle-bench check'
    "$BB" solve run/wrong-1.in | cmp - run/wrong-1.expected
}

test_a_failure_in_the_quiz_is_not_laid_to_a_scenario() {
    with_body never 'return false;'
    with_body late 'if (rows > 5) return true;'
    exits 1 "$BB" run never.c late.c --workloads all-a --size 5,6,7 --length 3,4 --rounds 1 --full --out run
    same "$(grep '^failed_quiz' run/meta.csv)" 'failed_quiz:never,yes'
    has run/report.md 'never | wrong | the quiz |'
    grep -q 'late .*| wrong | all-a 6x6' run/report.md
    grep -q '^| never | wrong .*| in the quiz; wrong-1.in' run/report.md
    grep -q '^ *6x6 *3 *not timed *wrong$' out
}

test_a_crash_on_a_word_that_is_there_is_a_crash() {
    with_body fragile 'if (!word[1]) abort();'
    bb run fragile.c --workloads all-a --length 4 --rounds 1 --out run
    same "$(column_of run/summary.csv status)" 'ok crash'
}

test_a_long_set_up_does_not_get_wrong_code_past_the_quiz() {
    with_body late 'static int is_ready; if (!is_ready++) usleep(1200000); return false;'
    exits 1 "$BB" run late.c --workloads all-a --length 4 --rounds 1 --out run
    same "$(column_of run/summary.csv status)" 'ok wrong'
}

test_code_that_never_ends_the_quiz_is_not_timed() {
    with_body stuck 'for (volatile int is_short = !word[1]; is_short;) continue;'
    bb run stuck.c --workloads all-a --length 4 --timeout 0.01 --rounds 1 --out run
    same "$(column_of run/summary.csv status)" 'ok skipped'
    has out 'stuck was not timed: it ran out of time'
}

test_a_program_that_answers_only_the_first_case_is_wrong() {
    exits 1 "$BB" run --solvers none --program "p='$BUILD/faulty-program' | head -n 1" --workloads all-a --length 2 --out run
    same "$(column_of run/summary.csv status)" wrong
}

test_pythons_steps_are_the_lines_that_it_executes() {
    needs python3
    cat > lines.py << 'END'
import sys, threading
def main():
    words = iter(sys.stdin.read().split())
    for _ in range(int(next(words))):
        board = "".join([next(words), next(words), next(words), next(words), next(words)])
        for _ in range(int(next(words))):
            word = next(words)
            cells = range(25)
            for n, letter in enumerate(word):
                cells = step(board, cells, letter, n == 0)
            print(word, "YES" if cells else "NO")
def step(board, cells, letter, is_first):
    return eval(SEARCH, locals())
SEARCH = "[b for b in range(25) if board[b] == letter and (is_first or any(max(abs(a // 5 - b // 5), abs(a % 5 - b % 5)) == 1 for a in cells))]"
if __name__ == "__main__":
    threading.Thread(target=main).start()
END
    bb run --solvers none lines.py --workloads all-a --length 2..4 --rounds 1 --out run
    same "$(column_of run/summary.csv steps_per_word)" '11.3 14.3 17.3' # without the lines of start-up
    has run/meta.csv 'step:lines,a line executed'
}

test_namesakes_are_told_apart_by_their_folders() {
    mkdir -p course/v1/src course/v2/src
    for file in course/v1/src/main.c course/v2/src/main.c course/v2/other.c; do cp "$EXAMPLES/has_word.c" $file; done
    bb run course/v1/src/main.c course/v2/src/main.c course/v2/other.c --workloads all-a --length 2 --rounds 1 --out run
    same "$(column_of run/summary.csv solver)" 'v1/src/main v2/src/main other'
}

run_tests
