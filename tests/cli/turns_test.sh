#!/bin/sh
# What taking turns must get right. No test here depends on how fast the machine is.
. tests/cli/lib.sh

unset CFLAGS
no_charts

test_a_run_records_its_method_and_its_steps() {
    bb run --solvers naive,dp --workloads all-a --length 8 --rounds 2 --out run
    has run/meta.csv method,one-loop
    same "$(column_of run/summary.csv steps_per_word)" '1860625 175'
    if grep -q pinned,yes run/meta.csv; then grep -q '^core,[0-9]' run/meta.csv; fi
}

# Each call appends its file's name to one log.
test_the_processes_of_a_round_take_turns() {
    for name in a b; do
        with_body $name "{ FILE *log = fopen(\"$PWD/log\", \"a\"); fputs(\"$name\\\\n\", log); fclose(log); }"
    done
    bb run a.c b.c --workloads all-a --length 2 --rounds 3 --out run
    [ "$(uniq log | wc -l)" -gt 40 ]
}

test_a_cost_that_comes_now_and_then_is_in_the_time() {
    with_body plain ''
    with_body rare 'static unsigned calls; if (++calls % 200 == 0) usleep(10000);'
    bb run plain.c rare.c --workloads all-a --length 1 --count 1000 --rounds 4 --out run
    awk -v ns="$(column_of run/summary.csv ns_per_word rare)" 'BEGIN { exit !(ns >= 1e7 / 200 / 2) }'
}

test_code_that_remembers_answers_meets_each_question_once() {
    {
        echo '#include <string.h>'
        sed 's/^bool has_word/static bool search/' "$ROOT/docs/examples/has_word.c"
        echo 'bool has_word(const char *cells, int rows, int cols, const char *word) {
            static char keys[1024][64]; static bool answers[1024];
            char key[64];
            int at = (*word * 26 + word[strlen(word) - 1]) % 1024;
            if (strcmp(strcat(strcpy(key, cells), word), keys[at]) != 0)
                strcpy(keys[at], key), answers[at] = search(cells, rows, cols, word);
            return answers[at]; }'
    } > remembers.c
    with_body prepares 'static volatile int ready; while (ready < 100000) ready++;'
    # It works something out once for each board.
    with_body per_board 'static volatile char last; static volatile int work; if (last != *cells) for (last = *cells, work = 0; work < 9999;) work++;'
    bb run remembers.c prepares.c per_board.c --workloads all-a --length 4 --rounds 2 --out run
    same "$(column_of run/samples.csv timed_passes remembers)" 'first first'
    column_of run/samples.csv timed_words remembers | awk '{ exit !($1 <= 650 && $2 <= 650) }'
    same "$(column_of run/samples.csv timed_passes prepares) $(column_of run/samples.csv timed_passes per_board)" 'any any any any'
    has out 'remembers remembers finished answers'
    lacks out 'prepares remembers'
    # Other boards come before each pass over a small input, so the latest one is of no help.
    "$BB" gen all-a --length 2 > input
    bb run --solvers none per_board.c --input input --rounds 1 --out own
    at_least "$(column_of own/samples.csv ns_per_word)" 1000
}

test_slow_code_is_counted_on_one_board_but_gets_all_of_the_users_own_input() {
    with_body slow 'usleep(2000);'
    bb run slow.c --workloads planted --rounds 1 --out run
    same "$(column_of run/summary.csv status) $(column_of run/samples.csv boards dp)" 'ok ok 800'
    same "$(column_of run/samples.csv boards slow)" 1
    has run/report.md 'counted on 10 words'
    "$BB" gen planted --cases 20 > input
    bb run slow.c --input input --rounds 1 --timeout 0.2 --out own
    same "$(column_of own/summary.csv status)" 'ok timeout'
}

test_many_more_words_are_skipped_when_one_was_slow() {
    bb run --solvers naive --workloads all-a --length 7 --count 1,1000000 --timeout 1 --rounds 1 --out run
    same "$(column_of run/summary.csv status)" 'ok skipped'
    has run/summary.csv 'would take about'
}

test_a_solver_that_fails_only_in_its_turns_is_a_row() {
    for fault in 'crashes:abort()' 'hangs:pause()' 'wrong:return true'; do
        with_body "${fault%:*}" "static int third; if (!third) { FILE *log = fopen(\"$PWD/${fault%:*}\", \"a\"); fputc(0, log); third = ftell(log) == 5 ? 1 : -1; fclose(log); } if (third > 0) ${fault#*:};"
    done
    exits 1 "$BB" run --solvers dp crashes.c hangs.c wrong.c --workloads all-a --length 2 --rounds 2 --timeout 0.1 --out run
    same "$(column_of run/summary.csv status)" 'ok crash timeout wrong'
    same "$(column_of run/summary.csv rounds dp)" 2
}

test_extra_memory_is_the_solvers_own() {
    needs_linux
    case "$(ldd "$BB" 2>&1)" in *asan* | *musl*) skip 'not the allocator of glibc' ;; esac
    bb run --solvers dp,bitset --workloads walled --size 5,512 --rounds 1 --out run
    # The cache has a byte for each cell and letter: 2,560 KiB. It is freed, so the kernel knows its size
    # only to within 64 pages. The bits of bitset take 1,047 KiB.
    column_of run/summary.csv extra_kib | awk '{ exit !($1 <= 16 && $2 <= 16 && $3 > 2300 && $3 < 2700 && $4 < 1150) }'
}

test_a_run_needs_few_open_files() {
    # shellcheck disable=SC2016 # the dollar is the inner shell's
    exits 0 sh -c 'ulimit -n 150; exec "$0" run --workloads all-a --length 1..6 --rounds 1 --out run' "$BB"
    same "$(grep -c ,ok, run/summary.csv)" $((6 * $("$BB" list solvers | wc -l)))
}

# spins MS: statements that use this much CPU time, in the calling thread.
spins() {
    echo "{ struct timespec from, now; clock_gettime(CLOCK_THREAD_CPUTIME_ID, &from); do { for (volatile int n = 0; n < 99999;) n++; clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now); } while ((now.tv_sec - from.tv_sec) * 1e3 + (now.tv_nsec - from.tv_nsec) / 1e6 < $1); }"
}

at_least() { awk -v got="$1" -v least="$2" 'BEGIN { exit !(got >= least) }' || die "got $1, wanted $2 or more"; }

test_the_pieces_of_a_paused_board_add_up() {
    with_body long "$(spins 60)"
    bb run --solvers none long.c --workloads all-a --length 2 --rounds 1 --out run
    at_least "$(column_of run/summary.csv ns_per_word)" 5.9e7
}

test_the_work_of_every_thread_counts() {
    needs_linux # which keeps them on one core
    with_body threads 'pthread_t other; if (pthread_create(&other, NULL, spin, NULL)) abort(); spin(NULL); pthread_join(other, NULL);'
    { printf '#include <%s>\n' pthread.h time.h; echo "static void *spin(void *none) { $(spins 20) return none; }"; } |
        cat - threads.c > two.c
    bb run --solvers none two.c --workloads all-a --length 2 --rounds 1 --out run
    at_least "$(column_of run/summary.csv ns_per_word)" 3.9e7
    at_least "$(column_of run/samples.csv cpu_ns_per_word)" 3.9e7
}

test_the_steps_of_every_thread_count() {
    needs_linux
    [ "$(uname -m)" = x86_64 ] || skip 'a step is counted in one instruction only on x86'
    with_body threads 'pthread_t other; if (pthread_create(&other, NULL, spin, NULL)) abort(); spin(NULL); pthread_join(other, NULL);'
    { echo '#include <pthread.h>'; echo 'static void *spin(void *none) { for (volatile int n = 0; n < 5000000;) n++; return none; }'; } |
        cat - threads.c > two.c
    bb run --solvers none two.c --workloads all-a --length 2 --rounds 1 --out run
    at_least "$(column_of run/summary.csv steps_per_word)" 1e7
}

test_a_set_up_in_the_first_call_is_stated_apart() {
    with_body lazy 'static int is_ready; if (!is_ready++) usleep(900000);'
    bb run --solvers none lazy.c --workloads all-a --length 2 --rounds 1 --out run
    at_least "$(column_of run/summary.csv first_call_ns)" 9e8
    at_least 9e8 "$(awk -v ns="$(column_of run/samples.csv ns_per_word)" -v words="$(column_of run/samples.csv timed_words)" 'BEGIN { print ns * words }')"
}

test_a_solver_has_the_stack_that_check_gives() {
    needs_linux
    with_body deep 'volatile char table[40 << 20]; table[0] = table[sizeof table - 1] = 1;'
    bb run --solvers none deep.c --workloads all-a --length 2 --rounds 1 --out run
    same "$(column_of run/summary.csv status)" ok
}

test_memory_that_is_never_touched_is_not_extra() {
    needs_linux
    case "$(ldd "$BB" 2>&1)" in *asan* | *musl*) skip 'not the allocator of glibc' ;; esac
    with_body sparse 'volatile char *table = calloc(90 << 20, 1); table[5] = 1; free((void *)table);'
    bb run --solvers none sparse.c --workloads all-a --length 2 --rounds 1 --out run
    at_least "$(column_of run/summary.csv peak_kib)" "$(column_of run/summary.csv extra_kib)"
    at_least 10000 "$(column_of run/summary.csv extra_kib)"
}

test_a_program_gets_no_question_twice() {
    # shellcheck disable=SC2016 # the script expands it
    printf 'tee "$(mktemp %s/input.XXXXXX)" | %s\n' "$PWD" "$BUILD/faulty-program" > logs
    bb run --solvers none --program "p=sh logs" --workloads all-a --length 3 --rounds 1 --out run
    at_least "$(column_of run/samples.csv timed_words)" 2
    for file in input.*; do
        [ "$(sed -n 2p "$file")" = "$(sed -n 3p "$file")" ] || continue # the quiz has other boards
        same "$(grep -x '[A-Z][A-Z][A-Z]' "$file" | sort | uniq -d)" ''
    done
}

test_steps_that_depend_on_chance_are_no_regression() {
    with_body chance "static long more; if (!more) { FILE *log = fopen(\"$PWD/log\", \"a\"); fputc(0, log); more = ftell(log); fclose(log); } for (volatile long n = 0; n < more;) n++;"
    for run in old new; do bb run --solvers none chance.c --workloads all-a --length 2 --rounds 2 --out $run; done
    bb compare old new --threshold 100000
    lacks out 'more steps'
}

test_the_books_function_is_counted_on_every_board() {
    needs c++
    for cases in 1 3; do
        "$BB" gen all-a --length 3 --cases $cases > input
        bb run --solvers none "$ROOT/docs/examples/book.cpp" --input input --rounds 1 --out $cases
    done
    same "$(column_of 3/summary.csv steps_per_word)" "$(column_of 1/summary.csv steps_per_word)"
}

test_the_systems_own_timer_is_a_time_out() {
    bb run --solvers none --program 'p=kill -PROF $$' --workloads all-a --rounds 1 --out run
    has run/summary.csv 'it ran out of time'
}

test_the_memory_that_a_file_takes_as_it_is_loaded_is_extra() {
    needs_linux
    case "$(ldd "$BB" 2>&1)" in *asan* | *musl*) skip 'not the allocator of glibc' ;; esac
    with_body global ''
    echo 'volatile char table[20 << 20];
        __attribute__((constructor)) static void fill(void) { for (int i = 0; i < 20 << 20; i += 512) table[i] = 1; }' >> global.c
    bb run --solvers none global.c --workloads all-a --length 2 --rounds 1 --out run
    at_least "$(column_of run/summary.csv extra_kib)" 20480
}

# The third process that calls it is the first that is timed.
test_a_worker_that_is_killed_is_tried_again_and_a_supervisor_is_an_error() {
    for victim in 'worker:getpid()' 'supervisor:getppid()'; do
        with_body "${victim%:*}" "static int is_old; if (!is_old++) { FILE *log = fopen(\"$PWD/${victim%:*}\", \"a\"); fputc(0, log); long n = ftell(log); fclose(log); int kill(int, int); if (n == 3) kill(${victim#*:}, 9); }"
    done
    bb run worker.c --workloads all-a --length 2 --rounds 2 --out run
    same "$(column_of run/samples.csv status worker)" 'ok ok'
    refuses 'a supervising process was killed' run supervisor.c --workloads all-a --length 2 --rounds 2 --out other
    lacks other/samples.csv timeout
}

test_an_early_interrupt_of_a_long_sweep_keeps_samples() {
    "$BB" run --solvers dp,bitset --workloads planted --length 2..400 --out run > out 2> err &
    harness=$!
    eventually grep -qs ,ok, run/samples.csv
    kill -INT "$harness"
    wait "$harness" || true
    has run/summary.csv planted,5,5,2,10,dp,ok,1,
    has run/report.md 'measured once'
}

test_a_selection_changes_no_time() {
    bb run --solvers naive,dp,bitset --workloads all-a --length 4,8 --out run
    bb report run --solvers naive,bitset --out part
    for solver in naive bitset; do
        same "$(column_of part/summary.csv ns_per_word $solver)" "$(column_of run/summary.csv ns_per_word $solver)"
    done
}

test_a_supervisor_that_is_killed_while_steps_are_counted_is_an_error() {
    with_body late "static int is_old; if (!is_old++) { FILE *log = fopen(\"$PWD/log\", \"a\"); fputc(0, log); long n = ftell(log); fclose(log); int kill(int, int); if (n == 4) { kill(getppid(), 9); abort(); } }"
    refuses 'a supervising process was killed' run late.c --solvers none --workloads all-a --length 2 --rounds 1 --out run
}

test_the_questions_do_not_count_against_the_memory_limit() {
    needs_linux
    case "$(ldd "$BB" 2>&1)" in *asan*) skip 'a sanitizer has its own malloc' ;; esac
    with_body needy 'static void *volatile kept; if (!kept) kept = malloc(15 << 20); if (!kept) abort();'
    bb run needy.c --solvers none --workloads random --count 1 --memory 16 --rounds 1 --out run
    same "$(column_of run/summary.csv status)" ok
}

# Each process notes the length of its first word. Only the timed word has twenty letters.
test_code_that_is_known_to_be_slow_warms_up_on_three_letters() {
    with_body slow "static int calls; int n = 0; while (word[n]) n++; if (!calls++) { FILE *log = fopen(\"$PWD/log\", \"w\"); fprintf(log, \"%d\", n); fclose(log); } if (n == 20) { $(spins 60) return false; }"
    bb run slow.c --solvers none --workloads all-a --length 20 --rounds 2 --out run
    same "$(cat log)" 3
}

test_the_time_limit_is_for_each_board_and_not_for_the_sample() {
    with_body steady "$(spins 3)"
    bb run steady.c --solvers none --workloads planted --count 1 --timeout 0.1 --rounds 1 --out run
    same "$(column_of run/summary.csv status)" ok
}

run_tests
