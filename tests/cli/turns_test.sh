#!/bin/sh
# What taking turns must get right. No test here depends on how fast the machine is.
. tests/cli/lib.sh

unset CFLAGS
no_charts

test_a_run_records_its_method_and_a_long_pass_is_one_sample() {
    bb run --solvers naive,dp --workloads all-a --length 8 --rounds 2 --out run
    has run/meta.csv method,turns
    same "$(column_of run/samples.csv passes naive) $(column_of run/summary.csv steps_per_word)" '1 1 1860625 175'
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

test_code_that_remembers_answers_is_timed_on_first_passes() {
    {
        echo '#include <string.h>'
        sed 's/^bool has_word/static bool search/' "$ROOT/docs/examples/has_word.c"
        echo 'bool has_word(const char *cells, int rows, int cols, const char *word) {
            static char last[32]; static bool answer;
            if (strcmp(word, last) != 0) answer = search(cells, rows, cols, strcpy(last, word));
            return answer; }'
    } > remembers.c
    with_body prepares 'static volatile int ready; while (ready < 100000) ready++;'
    bb run remembers.c prepares.c --workloads all-a --length 4 --rounds 2 --out run
    same "$(column_of run/samples.csv timed_passes remembers) $(column_of run/samples.csv passes remembers)" 'first first 1 1'
    same "$(column_of run/samples.csv timed_passes prepares)" 'any any'
    has out 'remembers remembers finished answers'
    lacks out 'prepares remembers'
}

test_slow_code_is_timed_on_fewer_boards_but_never_of_the_users_own_input() {
    with_body slow 'usleep(2000);'
    bb run slow.c --workloads planted --rounds 1 --out run
    same "$(column_of run/summary.csv status) $(column_of run/samples.csv boards dp)" 'ok ok 800'
    [ "$(column_of run/samples.csv boards slow)" -le 3 ]
    has run/report.md 'timed on'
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
        with_body "${fault%:*}" "static int third; if (!third) { FILE *log = fopen(\"$PWD/${fault%:*}\", \"a\"); fputc(0, log); third = ftell(log) == 3 ? 1 : -1; fclose(log); } if (third > 0) ${fault#*:};"
    done
    exits 1 "$BB" run --solvers dp crashes.c hangs.c wrong.c --workloads all-a --length 2 --rounds 2 --timeout 0.1 --out run
    same "$(column_of run/summary.csv status)" 'ok crash timeout wrong'
    same "$(column_of run/summary.csv rounds dp)" 2
}

test_extra_memory_is_the_solvers_own() {
    needs_linux
    case "$(ldd "$BB" 2>&1)" in *asan* | *musl*) skip 'not the allocator of glibc' ;; esac
    bb run --solvers dp,bitset --workloads walled --size 5,512 --rounds 1 --out run
    # The cache has a byte for each cell and letter: 2,560 KiB.
    column_of run/summary.csv extra_kib | awk '{ exit !($1 <= 16 && $2 <= 16 && $3 >= 2560 && $3 < 2700 && $4 < 1000) }'
}

test_few_open_files_mean_smaller_groups() {
    # shellcheck disable=SC2016 # the dollar is the inner shell's
    exits 0 sh -c 'ulimit -n 150; exec "$0" run --workloads all-a --length 1..6 --rounds 1 --out run' "$BB"
    same "$(grep -c ,ok, run/summary.csv)" $((6 * $("$BB" list solvers | wc -l)))
}

test_protocol_1_is_still_answered() {
    "$BB" gen all-a --length 3 --count 2 > input
    "$BB" --observe 1 time solver dp < input > out
    same "$(cut -d ' ' -f 1 out | sort | tr '\n' ' ')" \
        'first_answers gauge_ns last_answers pass_cpu_ns pass_ns pass_wall_ns passes peak_kib protocol setup_ns status '
    has out 'protocol 1'
    "$BB" --observe 1 count solver dp < input > out
    prints 'protocol 1' 'steps 100' 'status ok'
}

run_tests
