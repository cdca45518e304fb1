#!/bin/sh
# Each contender is timed on its own worst trap, and a whole program on the judge's own files.
. tests/cli/lib.sh

OWN_FLAGS=${CFLAGS:-}
unset CFLAGS
no_charts
EXAMPLES=$ROOT/docs/examples

# backwards NAME: plain recursion that starts from the word's last letter.
backwards() {
    with_body "$1" 'char turned[11] = ""; int n = 0; while (word[n]) n++; for (int i = 0; i < n; i++) turned[i] = word[n - 1 - i]; word = turned;'
}

# The same as a whole program, in the file turned.c.
backwards_program() {
    { echo '#include <string.h>' && sed 's/!= word\[n\]/!= word[strlen(word) - 1 - n]/' "$EXAMPLES/slow.c"; } > turned.c
}

# logging NAME: a right program that keeps a copy of each input.
logging() {
    # shellcheck disable=SC2016 # the script expands it
    printf 'tee "$(mktemp %s/input.XXXXXX)" | %s\n' "$PWD" "$BUILD/faulty-program" > "$1"
}

workloads_of() { sed 1d "$1/summary.csv" | cut -d, -f 1 | sort -u | xargs; }

test_recursion_from_the_end_meets_the_trap_backwards() {
    backwards turned
    bb run turned.c --rounds 2 --timeout 0.1 --out run
    has run/growth.csv all-a-backwards,turned,length,steps,exponential
    has run/report.md 'look for BAAAA'
    has run/report.md 'which defeats plain recursion, if it reads the word backwards'
    has run/report.md '(too slow)'
    has run/summary.csv planted,5,5,10,10,turned,ok
}

test_a_whole_programs_worst_trap_is_found_by_its_steps() {
    backwards_program
    bb run turned.c --length 5 --rounds 1 --out run
    has run/summary.csv all-a-backwards,5,5,5,10,turned,ok
}

test_a_commands_worst_trap_is_found_by_its_times() {
    backwards_program
    cc -O1 turned.c -o turned
    bb run --program turned=./turned --solvers none --length 5 --rounds 1 --out run
    has run/summary.csv -backwards,5,5,5,10,turned,ok
}

test_each_of_several_recursions_is_exponential_on_its_own_trap() {
    backwards turned
    bb run "$EXAMPLES/has_word.c" turned.c "$EXAMPLES/cached.c" --rounds 1 --timeout 0.1 --out run
    same "$(awk '/^ +[a-z_]+ +C / { print $1, /exponential/, /linear/ }' out | xargs)" 'has_word 1 0 turned 1 0 cached 0 1'
}

test_recursion_that_follows_every_walk_passes_the_quiz() {
    sed 's/^bool has_word/static bool search/' "$EXAMPLES/has_word.c" > thorough.c
    cat >> thorough.c << 'END'
#include <stdio.h>
bool has_word(const char *cells, int rows, int cols, const char *word) {
    char failing[16];
    snprintf(failing, sizeof failing, "%s?", word);
    return search(cells, rows, cols, failing) || search(cells, rows, cols, word);
}
END
    bb run thorough.c --workloads all-a --length 4 --rounds 1 --timeout 0.01 --out run
    same "$(column_of run/summary.csv status)" 'ok ok'
}

test_old_and_new_of_a_gate_each_meet_the_others_worst_trap() {
    backwards turned
    exits 1 "$BB" run "$EXAMPLES/has_word.c" turned.c --length 6 --rounds 4 --fail-slower 1000 --out run
    has out 'a new version is more than 1000% slower'
    has run/summary.csv all-a-backwards,5,5,6,1,has_word,ok
}

test_a_trap_that_is_not_clearly_worse_is_not_added_nor_any_to_named_workloads() {
    bb run "$EXAMPLES/cached.c" --length 4 --rounds 1 --out run
    bb run --solvers dp --length 4 --rounds 1 --out usual
    same "$(workloads_of run)" "$(workloads_of usual)"
    backwards turned
    bb run turned.c --workloads all-a --length 4 --rounds 1 --out named
    same "$(workloads_of named)" all-a
}

test_a_forecast_for_the_judge_says_whether_it_met_the_worst_trap() {
    bb run "$EXAMPLES/cached.c" --length 10 --rounds 1 --out run
    has run/report.md 'the worst case measured, cached needs about'
    bb report run --solvers cached --out alone
    has alone/report.md 'the worst case measured, cached needs about'
    bb report run --workloads all-a --out part
    has part/report.md 'may miss the worst case, cached needs about'
    grep -v '^complete,' run/meta.csv > alone/meta.csv
    cp run/samples.csv alone
    bb report alone
    has alone/report.md 'may miss the worst case'
    bb run "$EXAMPLES/cached.c" --workloads all-a --rounds 1 --out chosen
    has chosen/report.md 'may miss the worst case'
    bb run "$EXAMPLES/has_word.c" --workloads planted --rounds 1 --out easy
    lacks easy/report.md 'has_word needs'
}

test_a_built_in_solver_beside_a_file_has_its_worst_trap_swept() {
    bb run "$EXAMPLES/cached.c" --solvers pruned --rounds 1 --timeout 0.1 --out run
    has run/growth.csv corner-decoy,pruned,length,steps,exponential
}

test_every_trap_has_a_name_that_gen_takes() {
    "$BB" list workloads > names
    has names corner-decoy-backwards
    bb gen corner-decoy --length 5
    prints 1 BACAA CCCAA AAAAA AAAAA AAAAA 1 AAABA
}

test_a_program_gets_only_legal_files_with_different_words() {
    logging logs
    bb run --program "p=sh logs" --solvers none --workloads all-a,planted --length 5 --rounds 1 --out run
    for file in input.*; do
        [ "$(head -n 1 "$file")" -le 50 ]
        awk 'NR > 1 && /^[0-9]+$/ && $1 > 10 { exit 1 }' "$file"
    done
    same "$(column_of run/summary.csv count)" '10 10'
}

test_a_programs_time_leaves_out_its_start_up() {
    bb run --program "quick='$BUILD/faulty-program'" --workloads all-a --length 4 --rounds 4 --out run \
        --program "late=awk 'BEGIN { while (i++ < 2e6) continue }'; '$BUILD/faulty-program'"
    same "$(column_of run/summary.csv solver)" 'quick late'
    # In some round, a file of 490 words takes less than half of the start-up.
    awk -F, '$6 == "late" && $8 == "ok" && 490 * $11 < $13 / 2 { found = 1 } END { exit !found }' run/samples.csv
}

# on_the_trap NAME COMMANDS: a right program, which first runs these if its input has the trap.
on_the_trap() {
    printf 'cat > input\nif grep -qx AAAAAB input; then %s; fi\n%s < input\n' "$2" "$BUILD/faulty-program" > "$1"
}

test_a_program_that_fails_on_a_file_that_it_had_answered_has_no_time() {
    # shellcheck disable=SC2016 # the script expands it
    on_the_trap flaky 'name=$(cksum < input); [ ! -e "$name" ] || exit 1; : > "$name"'
    bb run --program "p=sh flaky" --solvers none --workloads all-a --length 6 --rounds 3 --out run
    same "$(column_of run/summary.csv status)" crash
}

test_a_program_that_is_killed_from_outside_gets_a_second_try() {
    # shellcheck disable=SC2016 # the script expands it
    on_the_trap unlucky '[ -e killed ] || { : > killed; kill -KILL $$; }'
    bb run --program "p=exec sh unlucky" --solvers none --workloads all-a --length 6 --rounds 1 --out run
    [ -e killed ]
    same "$(column_of run/summary.csv status)" ok
}

test_a_time_below_zero_opens_for_a_program_and_for_nothing_else() {
    bb run --program "p='$BUILD/faulty-program'" --solvers dp --workloads all-a --length 4 --rounds 2 --out run
    cp run/samples.csv samples
    awk -F, -v OFS=, '$6 == "p" { $11 = $12 = -5 } 1' samples > run/samples.csv
    bb report run --full
    has out 'hidden by start-up'
    awk -F, -v OFS=, '$6 == "dp" { $11 = -5 } 1' samples > run/samples.csv
    refuses 'expected a time above 0' report run
}

test_an_unknown_ending_is_sent_to_program() {
    : > mine.kt
    : > mine.pypy
    for file in mine.kt mine.pypy; do refuses '--program NAME=COMMAND' run $file; done
}

test_a_leak_is_out_of_memory_and_is_not_sent_to_check() {
    needs_linux
    case $OWN_FLAGS in *-fsanitize*) skip 'a sanitizer has its own malloc' ;; esac
    with_body leaks 'volatile char *lost = malloc(1 << 20); *lost = 1;'
    bb run leaks.c --workloads planted --memory 256 --rounds 1 --out run
    has run/report.md 'leaks crashed (out of memory)'
    lacks run/report.md 'boggle-bench check'
}

test_thread_local_variables_of_any_size_are_timed() {
    with_body small 'static _Thread_local volatile char kept[99]; kept[7]++; if (!getenv("GLIBC_TUNABLES")) abort();'
    with_body large 'static _Thread_local volatile char kept[1 << 22]; kept[7]++;'
    bb run small.c large.c --workloads planted --rounds 1 --out run
    same "$(column_of run/summary.csv status)" 'ok ok'
}

test_the_curve_is_of_the_file_that_will_be_slowest_at_ten_letters() {
    backwards turned
    sed 's/^bool has_word.*{/& for (volatile int n = 0; n < 400000;) n++;/' "$EXAMPLES/cached.c" > heavy.c
    bb run heavy.c turned.c --rounds 1 --timeout 0.1 --out run
    same "$(sed -n '2s/,.*//p' run/summary.csv)" all-a-backwards
}

test_steps_find_a_trap_whose_extra_work_is_too_little_to_time() {
    sed 's/int found = 0;/& for (volatile int n = 0; *word == 66 \&\& n < 20000;) n++;/' "$EXAMPLES/right.c" > fussy.c
    bb run fussy.c --solvers none --length 5 --rounds 1 --out run
    has run/summary.csv -backwards,5,5,5,10,fussy,ok
}

test_a_command_that_is_quick_on_every_trap_keeps_the_usual_one() {
    $CC -O1 "$EXAMPLES/right.c" -o right
    bb run --program right=./right --solvers none --length 4 --rounds 1 --out run
    has run/meta.csv worst_traps,yes
    has run/summary.csv all-a,5,5,4,10,right,ok
}

run_tests
