#!/bin/sh
. tests/cli/lib.sh

FAULTY=$BUILD/faulty-program

# fails_with FAULT VERDICT [FLAG...]
fails_with() {
    fault=$1
    verdict=$2
    shift 2
    exits 1 "$BB" check --out "$fault" "$@" -- "$FAULTY" "$fault"
    same "$fault: $(head -n 1 out)" "$fault: $verdict"
    "$BB" solve "$fault/failing.in" | cmp - "$fault/expected.out"
}

# answers_wrongly FAULT DIAGNOSIS: an empty diagnosis means that none may be given.
answers_wrongly() {
    fails_with "$1" 'wrong answer'
    [ "$(wc -l < "$1/expected.out")" -le 2 ] || die "$1 was not shrunk"
    tr '\n' ' ' < out > said
    if [ -n "$2" ]; then has said "$2"; else lacks said 'a solver that'; fi
    exits 1 sh "$1/reproduce.sh"
    "$FAULTY" < "$1/failing.in" | cmp - "$1/expected.out"
}

test_mistaken_moves() {
    answers_wrongly stays 'may stay in place'
    same "$(wc -c < stays/expected.out | tr -d ' ')" 6
    answers_wrongly wraps-rows 'from the end of a row into the next'
    answers_wrongly wraps-round 'wraps round the edges'
    answers_wrongly no-diagonals 'never moves diagonally'
    answers_wrongly lacks-a-move 'never moves down and left'
    answers_wrongly four-columns ''
}

test_mistaken_starts_and_lengths() {
    answers_wrongly first-start-only 'only the first cell'
    answers_wrongly misses-last-start ''
    answers_wrongly no-single-letters ''
    answers_wrongly stops-at-nine ''
    answers_wrongly skips-last-letter 'does not check the last letter'
}

test_mistaken_letters_and_pruning() {
    answers_wrongly loses-z ''
    answers_wrongly four-bit-letters ''
    answers_wrongly no-reuse 'tabletop Boggle'
    answers_wrongly counts-letters 'as often as in the word'
    answers_wrongly gives-up ''
}

test_caches_and_leftovers() {
    answers_wrongly cache-without-index ''
    answers_wrongly cache-by-letter ''
    answers_wrongly never-clears-cache 'left over from an earlier word'
    answers_wrongly never-clears-board 'left over from an earlier word or case'
    answers_wrongly sticky-yes 'left over from an earlier word'
}

test_crashes_and_bad_output() {
    fails_with crashes-at-ten crash
    has out 'killed by signal'
    same "$(wc -l < crashes-at-ten/expected.out | tr -d ' ')" 1
    fails_with exits-3 crash
    fails_with silent 'bad output'
    fails_with floods 'bad output'
    fails_with lower-case 'bad output'
    fails_with says-done 'bad output'
    fails_with first-case-only 'bad output'
    refuses 'cannot run ./absent' check -- ./absent
}

test_time_limits() {
    fails_with hangs 'time limit' --timeout 0.2
    fails_with slow-backwards 'time limit' --timeout 0.4
    fails_with slow-with-letter-check 'time limit' --timeout 0.4
    $CC -O2 "$ROOT/docs/examples/slow.c" -o slow
    exits 1 "$BB" check --timeout 0.4 -- ./slow
    has out 'time limit'
}

test_right_programs_are_accepted() {
    $CC -O2 "$ROOT/docs/examples/right.c" -o right
    bb check -- ./right
    same "$(head -n 1 out)" accepted
    has out 'Peak memory'
    bb check --seed 7 "$FAULTY" windows
}

test_what_a_program_forks_is_ended() {
    exits 1 "$BB" check -- sh -c 'sleep 60 & echo $! >> pids'
    if command -v setsid > /dev/null; then
        exits 1 "$BB" check -- sh -c 'setsid sleep 60 & echo $! >> pids; sleep 0.1'
    fi
    while read -r pid; do is_gone "$pid"; done < pids
}

test_the_memory_limit_reaches_through_a_wrapper() {
    [ "$(uname)" = Linux ] || skip 'not Linux'
    exits 1 "$BB" check --memory 32 -- sh -c "'$FAULTY' hoards; true"
    has out 'out of memory'
}

test_worst_prints_an_input_with_the_steps_that_it_claims() {
    for solver in pruned dp; do
        bb worst --solver $solver --size 3x4 --length 5 --seconds 0.3
        claimed=$(tr -d , < err | sed 's/.* takes \([0-9]*\) steps.*/\1/')
        [ "$claimed" -gt 0 ]
        mv out hard.in
        without_gnuplot run --input hard.in --solvers $solver --rounds 1 --out $solver
        same "$(column_of $solver/summary.csv steps_per_word)" "$claimed"
    done
    bb worst --solver naive --size 8 --length 200 --seconds 0.3
    refuses 'needs --solver' worst
}

run_tests
