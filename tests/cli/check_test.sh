#!/bin/sh
. tests/cli/lib.sh

unset CFLAGS # they are ours, and may ask for sanitizers
FAULTY=$BUILD/faulty-program
EXAMPLES=$ROOT/docs/examples

# says TEXT: wherever its lines are broken.
says() {
    tr '\n' ' ' < out > said
    has said "$1"
}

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
    if [ -n "$2" ]; then says "$2"; else lacks out 'every answer matches'; fi
    exits 1 sh "$1/reproduce.sh"
    "$FAULTY" < "$1/failing.in" | cmp - "$1/expected.out"
}

test_mistaken_moves() {
    answers_wrongly stays 'may stay in place'
    same "$(wc -c < stays/expected.out | tr -d ' ')" 6
    answers_wrongly wraps-rows 'from the end of a row into the next'
    answers_wrongly wraps-round 'wraps round the edges'
    answers_wrongly no-diagonals 'never moves diagonally'
    answers_wrongly four-columns ''
}

test_each_lacking_move_is_named() {
    for move in '0 up and left' '1 straight up' '2 up and right' '3 left' '5 right' '6 down and left' '7 straight down' '8 down and right'; do
        answers_wrongly "lacks-move-${move%% *}" "never moves ${move#* }."
    done
}

test_negative_indexes_in_python() {
    needs python3
    cat > wraps.py << 'END'
import functools
for _ in range(int(input())):
    board = [input() for _ in range(5)]
    @functools.lru_cache(None)
    def starts(y, x, word):
        if not (-5 <= y < 5 and -5 <= x < 5) or board[y][x] != word[0]:
            return False
        moves = [(a, b) for a in (-1, 0, 1) for b in (-1, 0, 1) if a or b]
        return len(word) == 1 or any(starts(y + a, x + b, word[1:]) for a, b in moves)
    for _ in range(int(input())):
        word = input()
        print(word, "YES" if any(starts(c // 5, c % 5, word) for c in range(25)) else "NO")
END
    exits 1 "$BB" check --out saved wraps.py
    says 'lets indexes go below 0'
    bb check --input saved/failing.in --timeout 1 "$EXAMPLES/right.c"
    says 'Without --input, check runs all of its tests'
}

test_mistaken_starts_and_lengths() {
    answers_wrongly first-start-only 'only the first cell'
    answers_wrongly misses-last-start ''
    answers_wrongly no-single-letters 'never finds a word of one letter'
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
    answers_wrongly cache-without-index 'ignores the place in the word'
    answers_wrongly cache-by-letter 'ignores the place in the word'
    answers_wrongly never-clears-cache 'left over from an earlier word'
    answers_wrongly never-clears-board 'left over from an earlier word or case'
    answers_wrongly sticky-yes 'left over from an earlier word'
}

test_crashes_and_bad_output() {
    fails_with crashes-at-ten crash
    has out 'killed by signal'
    same "$(wc -l < crashes-at-ten/expected.out | tr -d ' ')" 1
    fails_with exits-3 crash
    exits 1 sh exits-3/reproduce.sh
    fails_with floods 'bad output'
    lacks out 'Peak memory: 0 KiB'
    fails_with lower-case 'bad output'
    fails_with says-done 'bad output'
    refuses 'cannot run ./absent' check -- ./absent
}

test_the_next_step_is_said() {
    fails_with silent 'bad output'
    says 'ended without printing anything'
    lacks out input.txt
    fails_with first-case-only 'bad output'
    says 'only the first case'
    exits 1 "$BB" check -- sh -c "'$FAULTY' | sed s/YES/NO/"
    says 'It says NO to all'
    exits 1 "$BB" check -- sh -c "printf '\\357\\273\\277'; '$FAULTY'"
    says 'starts with a byte-order mark'
    has out 'found "\xEF\xBB\xBF'
    touch x.py x.rb
    refuses 'leave out the quotes: check -- python3 x.py' check 'python3 x.py'
    refuses 'no known language' check x.rb
    refuses 'is a folder' check .
    refuses 'one source file' check x.py x.py
}

test_a_flaky_program_is_called_so() {
    echo 0 > starts
    cat > flaky << EOF
read -r n < starts && echo \$((n + 1)) > starts
[ \$((n % 10)) = 9 ] && exec '$FAULTY' stays
exec '$FAULTY'
EOF
    exits 1 "$BB" check --out failure -- sh flaky
    says 'flaky: it failed 2 of 20 runs'
    lacks out 'left over'
    exits 1 sh failure/reproduce.sh
}

test_shrinking_keeps_the_kind_of_failure() {
    cat > two-faults << EOF
cat > input
[ "\$(wc -l < input)" -gt 8 ] || grep -q '^ABG' input || exit 3
exec '$FAULTY' stays < input
EOF
    exits 1 "$BB" check -- sh two-faults
    has out 'got:      YES'
    lacks out 'exit code 3'
}

test_a_time_limit_shows_a_slow_word() {
    fails_with slow-backwards 'time limit' --timeout 0.2
    has out 'word:     ZAAAAAAAAA'
    says 'built to defeat plain recursion (the word backwards)'
    fails_with slow-off-repeats 'time limit' --timeout 0.1
    has out 'word:     ABABABABAZ'
    fails_with spins-on-one-word 'time limit' --timeout 0.05
    same "$(cut -d ' ' -f 1 spins-on-one-word/expected.out)" KQ
    lacks out 'built to defeat'
}

test_slowness_that_is_not_exponential_is_not_blamed_on_recursion() {
    fails_with dawdles 'time limit' --timeout 0.1
    has out 'word:     AAAAAAAAA'
    lacks out 'far faster'
    says 'That word alone takes'
    says 'The quickest input that it passed took'
    # An input that was cut off at the limit has no time.
    exits 1 "$BB" check --timeout 0.1 --input dawdles/failing.in -- "$FAULTY" dawdles
    same "$(head -n 1 out)" 'time limit'
    has out 'That word alone takes'
    lacks out quickest
}

test_the_limit_is_on_cpu_time_with_the_clock_as_a_backstop() {
    exits 1 "$BB" check --timeout 0.1 -- sh -c '[ -e slept ] || sleep 0.3; : > slept; exit 3'
    same "$(head -n 1 out)" crash
    fails_with hangs 'time limit' --timeout 0.05
    has out 'still waiting'
    lacks out 'all the answers'
    exits 1 "$BB" check --timeout 0.05 -- sh -c "'$FAULTY'; sleep 60"
    same "$(head -n 1 out)" 'time limit'
    has out 'It had printed all the answers'
}

# The kernel counts time in ticks, so on a busy machine it can reach its limit before ours is seen.
# This program does at once what the kernel would do then.
test_the_systems_limit_on_cpu_time_is_no_crash() {
    cat > limit.c << 'END'
#include <signal.h>
#include <sys/resource.h>
int main(void) {
    struct rlimit limit;
    getrlimit(RLIMIT_CPU, &limit);
    return raise(limit.rlim_cur < limit.rlim_max ? SIGXCPU : SIGKILL);
}
END
    $CC limit.c -o limit
    exits 1 "$BB" check -- ./limit
    same "$(head -n 1 out)" 'time limit'
}

# Eight loops on its one core leave the program under a hundredth of it.
test_a_busy_machine_does_not_make_a_program_wait() {
    needs_linux
    needs taskset nice
    core=$(taskset -cp $$ | sed 's/.*[ ,-]//')
    printf '#include <time.h>\nint main(void) { while (clock() < CLOCKS_PER_SEC / 50) continue; return 3; }\n' > works.c
    $CC works.c -o works
    # shellcheck disable=SC2016 # the dollars are the inner shell's
    for _ in 1 2 3 4 5 6 7 8; do taskset -c "$core" sh -c 'while [ ! -e ended ] && kill -0 $PPID; do :; done' & done
    exits 1 "$BB" check --timeout 0.05 -- sh -c "[ -e ended ] || taskset -c $core nice -n 19 ./works; : > ended; exit 3"
    : > ended
    same "$(head -n 1 out)" crash
}

test_time_spent_suspended_is_no_time_limit() {
    # shellcheck disable=SC2016 # the dollars are the inner shell's
    sh -c 'export HARNESS=$$; exec "$@"' sh "$BB" check --timeout 0.05 -- \
        sh -c '[ -e pid ] || { kill -STOP $HARNESS; echo $$ > pid; exec sleep 60; }; exit 3' > out &
    eventually test -s pid
    eventually is_gone "$(cat pid)"
    kill -CONT $!
    wait $! || true
    same "$(head -n 1 out)" crash
}

# shellcheck disable=SC2016 # the dollar is part of the name
test_right_programs_are_accepted() {
    mkdir mine scratch
    cp "$EXAMPLES/right.c" 'mine/-$(a) @b.c'
    cd mine
    exits 0 env TMPDIR=../scratch "$BB" check -- '-$(a) @b.c'
    same "$(head -n 1 out)" accepted
    has out 'Peak memory'
    same "$(find . ../scratch ! -name out ! -name err | wc -l | tr -d ' ')" 3
    bb check --seed 7 "$FAULTY" windows
}

test_a_source_file_is_built_and_run_apart() {
    echo '#define SAID "from a header"' > said.h
    cat > mine.c << 'EOF'
#include "said.h"
#include <stdio.h>
static int deep(int n) { volatile char room[1000]; room[0] = 1; return n ? deep(n - 1) + room[0] : 0; }
int main(void) { fopen("output.txt", "w"); fprintf(stderr, "%s %s %d", SAID, __FILE__, deep(DEPTH)); return 1; }
EOF
    exits 1 env CFLAGS='-O0 -DDEPTH=12000' "$BB" check mine.c --out failure
    has out 'exit code 1: from a header mine.c 12000'
    [ ! -e output.txt ]
    exits 1 sh failure/reproduce.sh
    same "$(head -n 1 out)" 'compile error'
    has out 'mine.c:4:'
    exits 2 env CC=no-such-cc "$BB" check mine.c
    has err no-such-cc
    exits 2 env CFLAGS=--no-such-flag "$BB" check "$EXAMPLES/right.c"
    has err 'cannot build C'
}

test_a_script_that_can_start_itself_is_a_command() {
    printf '#!/bin/sh\nexit 7\n' > script.py
    chmod +x script.py
    exits 1 "$BB" check ./script.py
    has out 'exit code 7'
}

test_the_start_cell_question() {
    bb check --format hasword -- "$FAULTY" asked
    exits 1 "$BB" check --format hasword --out failure -- "$FAULTY" asked-swapped
    says 'reads the start cell as x y'
    "$BB" solve --format hasword failure/failing.in | cmp - failure/expected.out
    exits 1 "$BB" check --format hasword --input failure/failing.in -- "$FAULTY" asked-swapped
    exits 1 "$BB" check --format hasword -- echo yes
    has out 'found "yes", expected "exist" or "no exist"'
}

test_a_given_input_must_be_within_the_limits() {
    printf '1\nAB\nCD\n1\nAB\n' > small.in
    refuses "small.in: outside the judge's limits" check --input small.in -- "$FAULTY"
}

test_a_program_does_not_inherit_an_ignored_signal() {
    # shellcheck disable=SC2016 # the dollars are the inner shell's
    exits 1 "$BB" check -- sh -c 'kill -XFSZ $$'
    has out 'killed by signal'
}

test_what_a_program_forks_is_ended() {
    exits 1 "$BB" check -- sh -c 'sleep 60 & echo $! >> pids'
    while read -r pid; do eventually is_gone "$pid"; done < pids
}

test_what_leaves_its_process_group_is_ended() {
    needs_linux
    needs setsid
    exits 1 "$BB" check -- sh -c 'setsid sleep 60 & echo $! >> pids; sleep 0.02'
    while read -r pid; do is_gone "$pid"; done < pids
}

test_the_final_peak_counts_against_the_memory_limit() {
    fails_with hoards-briefly crash --memory 7
    has out 'out of memory'
}

test_the_memory_limit_reaches_a_child_of_any_thread() {
    needs_linux
    cat > parent.c << 'EOF'
#include <pthread.h>
#include <stdlib.h>
static void *start(void *command) { exit(system(command)); }
int main(int argc, char **argv) { pthread_t other; pthread_create(&other, 0, start, argv[argc - 1]); pthread_join(other, 0); }
EOF
    $CC -pthread parent.c -o parent
    exits 1 "$BB" check --memory 32 -- ./parent "'$FAULTY' hoards; touch survived"
    has out 'out of memory'
    [ ! -e survived ]
}

test_only_a_program_that_fails_at_once_on_the_judges_format_is_said_to_ignore_its_input() {
    exits 1 "$BB" check -- echo hello
    has out 'It prints the same for an input of one word'
    exits 1 "$BB" check --format hasword -- echo hello
    lacks out 'It prints the same'
}

run_tests
