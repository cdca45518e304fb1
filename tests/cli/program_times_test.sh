#!/bin/sh
# Whole programs whose true costs are known. They spin by their own CPU clock, so no test here
# depends on how fast the machine is.
. tests/cli/lib.sh

unset CFLAGS
no_charts

# program NAME FIRST EACH: right.c, which first does one statement, and another for each word.
program() {
    cat - "$ROOT/docs/examples/right.c" << 'END' | sed "s/^int main(void) {/& $2/; s/int found = 0;/& $3/" > "$1.c"
#include <string.h>
#include <time.h>
static double used_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return now.tv_sec * 1e3 + now.tv_nsec / 1e6;
}
static void spin(double ms) {
    for (double from = used_ms(); used_ms() - from < ms;) continue;
}
END
}

time_on_the_trap() { bb run --solvers none --workloads all-a --length 6 --rounds 1 --out run "$@"; }

# between COLUMN LEAST MOST
between() {
    got=$(column_of run/samples.csv "$1")
    awk -v got="$got" -v least="$2" -v most="$3" 'BEGIN { exit !(least <= got && got <= most) }' ||
        die "got $got as $1, wanted $2 to $3"
}

test_a_programs_times_are_its_true_costs_for_a_word_and_for_starting() {
    program known 'spin(2);' 'spin(0.2);'
    $CC known.c -o known
    time_on_the_trap --program known=./known
    between ns_per_word 1.4e5 6e5
    between cpu_ns_per_word 1.4e5 6e5
    between wall_ns_per_word 1e5 2e7
    between setup_ns 2e6 1e8
    between file_words 30 490
    between timed_words "$(($(column_of run/samples.csv file_words) * 2))" 1e4
    same "$(column_of run/samples.csv boards) $(column_of run/samples.csv words)" '1 10'
}

test_the_time_of_a_quick_program_is_the_mean_of_many_runs() {
    program quick '' 'spin(0.005);'
    $CC -O2 quick.c -o quick
    bb run --solvers none --workloads all-a --length 2 --rounds 1 --out run --program quick=./quick
    between ns_per_word 2.5e3 2e4
}

test_a_time_out_names_the_words_of_the_file_that_was_too_slow() {
    program slow '' 'if (!strcmp(word, "AAAAAC")) spin(1000);'
    time_on_the_trap slow.c --timeout 0.2
    same "$(column_of run/samples.csv status)" timeout
    between words 2 10
}

test_a_program_that_is_slow_on_one_word_times_out_at_the_limit() {
    program slow '' 'if (!strcmp(word, "AAAAAB")) spin(1000);'
    time_on_the_trap slow.c --timeout 0.2
    same "$(column_of run/samples.csv status) $(column_of run/samples.csv words)" 'timeout 1'
}

test_all_the_pass_is_counted_only_if_it_has_few_steps() {
    program light '' ''
    program heavy '' 'for (volatile int n = 0; n < 5000;) n++;'
    bb run light.c heavy.c --workloads planted --rounds 2 --out run
    same "$(column_of run/samples.csv words light) $(column_of run/samples.csv boards light)" '490 490 49 49'
    same "$(column_of run/samples.csv words heavy) $(column_of run/samples.csv boards heavy)" '10 10 1 1'
}

test_a_long_start_up_gets_a_larger_file_and_no_part_of_the_time_limit() {
    program late 'spin(100);' 'spin(0.2);'
    $CC late.c -o late
    time_on_the_trap --program late=./late
    between file_words 200 490
    program later 'spin(300);' ''
    $CC later.c -o later
    rm -r run
    time_on_the_trap --program later=./later --timeout 0.5
    same "$(column_of run/samples.csv status)" ok
}

test_a_slow_program_gets_sixty_words_only_where_they_differ() {
    program slow '' 'spin(4);'
    $CC slow.c -o slow
    bb run --solvers none --workloads planted --rounds 1 --out run --program slow=./slow
    between file_words 60 100
    [ $(($(column_of run/samples.csv file_words) % 10)) = 0 ]
    rm -r run
    time_on_the_trap --program slow=./slow
    between file_words 10 10
}

test_a_very_slow_program_gets_less_than_a_board() {
    program slow '' 'if (!strncmp(word, "AAAAA", 5)) spin(520);'
    $CC slow.c -o slow
    time_on_the_trap --program slow=./slow
    same "$(column_of run/samples.csv status) $(column_of run/samples.csv file_words)" 'ok 1'
}

test_a_slow_program_gets_only_three_rounds_and_a_quick_one_more() {
    program slow '' 'spin(120);'
    $CC slow.c -o slow
    bb run --solvers none --workloads all-a --length 2 --count 1 --out run --program slow=./slow
    same "$(column_of run/summary.csv rounds)" 3
    $CC "$ROOT/docs/examples/right.c" -o right
    bb run --solvers none --workloads all-a --length 2 --count 1 --out quick --program right=./right
    [ "$(column_of quick/summary.csv rounds)" -gt 3 ]
}

run_tests
