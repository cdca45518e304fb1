/* The lesson on the screen, for each kind of pair that a user may bring. */
#include "analysis/analysis.h"
#include "analysis/comparison.h"
#include "analysis/findings.h"
#include "analysis/pairs.h"
#include "base/memory.h"
#include "base/text.h"
#include "boggle.h"
#include "models.h"
#include "problem/input.h"
#include "report/terminal/run_view.h"
#include "script.h"
#include "stats/statistics.h"
#include "test.h"

#include <math.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

static const Cost recursion = {"recursion", PROGRAM, 20, NAIVE_BASE}, memo = {"memo", PROGRAM, 20},
                  slow_function = {"slow", FUNCTION, 20, NAIVE_BASE},
                  fast_function = {"fast", FUNCTION, 20}, dp = {"dp", BUILT_IN, 10};
static const Setting paired = {"paired,yes\nworst_traps,yes\n"}, unpaired = {""};

/* The screen fits 80x24, and has each phrase but those that start with "!". Frees the analysis. */
static void check_screen(Analysis analysis, bool full, const char *const *phrases) {
    Text screen = {0};
    print_run(&analysis, (TerminalOptions){80, full, "run"}, &screen);
    analysis_free(&analysis);
    char *flowing = copy_string(text_string(&screen));
    size_t lines = 0;
    for (char *at = flowing, *end = NULL; (end = strchr(at, '\n')); at = end + 1, lines++) {
        *end = '\0';
        CHECK_THAT(string_width(at) <= 80, "%s", at);
        *end = ' ';
    }
    CHECK_THAT(full || lines <= 23, "%zu lines:\n%s", lines, screen.bytes);
    for (; *phrases; phrases++)
        CHECK_THAT(**phrases == '!' ? !strstr(flowing, *phrases + 1)
                                    : strstr(flowing, *phrases) != NULL,
                   "%s\n%s", *phrases, screen.bytes);
    free(flowing);
    text_free(&screen);
}

#define SCREEN(analysis, ...) check_screen(analysis, false, (const char *[]){__VA_ARGS__, NULL})
#define FULL_SCREEN(analysis, ...) check_screen(analysis, true, (const char *[]){__VA_ARGS__, NULL})
#define CURVE "Time per word on all-a 5x5 (log scale)"
#define EXPONENTIAL " is exponential: each letter multiplies its steps by 6.46"
#define LINEAR " is linear, +25 steps for each letter."

TEST(two_programs_get_the_whole_lesson_in_either_order) {
    for (size_t i = 0; i < 2; i++)
        SCREEN(
            MODELLED(paired, i ? memo : recursion, i ? recursion : memo), CURVE,
            "memo is 345,000× faster than recursion (",
            "To look for AAAAAAAAAB on a 5×5 board of As, recursion takes 1.55 s and memo "
            "4.50 µs.",
            "On ordinary words, which are not chosen to be hard (planted and random), no "
            "difference "
            "was found",
            "recursion grows as the built-in naive does, which solves the same subproblems "
            "again and again. recursion takes 1,860,625 steps at 8 letters where memo takes 175.",
            "On all-a, recursion" EXPONENTIAL, "memo" LINEAR,
            "The judge allows 10 s for 500 words. By a forecast from the worst case measured, "
            "recursion needs "
            "about 13 minutes (too slow) and memo about 2.3 ms.",
            "!Geometric mean", "!The cache");
}

TEST(a_time_out_gives_the_last_size_that_both_finished_and_a_bound) {
    SCREEN(MODELLED(paired, {"a", PROGRAM, 3000, NAIVE_BASE, true}, {"b", PROGRAM, 6000, 0, true}),
           CURVE, "b is 960× faster than a", "To look for AAAAAAB on",
           "At 8 letters, a timed out, and b is over 2,8",
           "(planted and random), b is 2.00× slower", "a grows as the built-in naive does",
           "multiplies its time by 6.4", "b is linear, +150 µs for each letter.",
           "a needs over 25 minutes (too slow)");
}

TEST(a_time_out_with_no_gain_before_it_is_the_headline) {
    SCREEN(MODELLED(((Setting){"paired,yes\n", {2, 10}}), {"a", PROGRAM, 100, NAIVE_BASE},
                    {"b", PROGRAM, 100}),
           "b is over 13", "a takes > 3 s (it timed out) and b 22.5 µs.", "!Geometric mean");
}

TEST(a_program_against_a_function_gets_a_lower_bound_or_advice) {
    SCREEN(MODELLED(unpaired, slow_function, memo), CURVE,
           "memo† is over 345,000× faster than slow.",
           "Only the time of memo† includes reading and printing, so the speedup is a lower bound.",
           "slow" EXPONENTIAL, "memo†" LINEAR);
    SCREEN(MODELLED(unpaired, dp, recursion), CURVE, "recursion† takes 1.55 s and dp 2.25 µs.",
           "To get one, run two whole programs or two functions.", "recursion†" EXPONENTIAL,
           "dp" LINEAR, "!faster");
    SCREEN(MODELLED(unpaired, dp, memo), "no speedup is given", "memo†" LINEAR, "!faster");
    SCREEN(MODELLED(unpaired, {"slow", FUNCTION, 60}, memo),
           "memo† is over 3.00× faster than slow.");
}

TEST(each_kind_of_run_keeps_the_answer_the_curve_and_the_laws) {
    const Setting disturbed = {"paired,yes\nfail_slower_percent,2\n", .waiting = 1};
    SCREEN(MODELLED(paired, dp, slow_function), CURVE, "dp is 691,000× faster than slow",
           "where dp takes 175 of another kind", "slow" EXPONENTIAL, "dp" LINEAR);
    SCREEN(MODELLED(paired, slow_function, fast_function), CURVE,
           "fast is 345,000× faster than slow");
    SCREEN(MODELLED(((Setting){"paired,yes\n", {3, 4, 5, 6}}), recursion, memo), CURVE,
           "memo is 357× faster than recursion", "recursion is exponential", ("memo" LINEAR));
    SCREEN(
        MODELLED(disturbed, memo, {"table", PROGRAM, 10}, {"recursion", PROGRAM, 200, NAIVE_BASE}),
        "The run was disturbed", "table is 1,200,000× faster than recursion", "2.00× faster",
        "!Geometric mean", "The gate fails");
}

TEST(a_short_sweep_and_a_long_name_lose_no_more_than_they_must) {
    SCREEN(MODELLED(((Setting){"paired,yes\n", {4, 6, 8, 10}}), dp,
                    {"slow", FUNCTION, 100, NAIVE_BASE}),
           CURVE, "At 10 letters, slow timed out", ("dp" LINEAR), "!exponential");
    SCREEN(MODELLED(paired, {"a_rather_long_name", PROGRAM, 50}, recursion), "typical    worst");
}

TEST(versions_that_grow_alike_keep_their_overall_ratio) {
    SCREEN(MODELLED(paired, memo, {"table", PROGRAM, 10}), CURVE, "memo" LINEAR, "table" LINEAR,
           "Geometric mean of the 11 scenarios that both finished: table is 2.00× faster",
           "!To look for");
    SCREEN(MODELLED(paired, recursion, {"tuned", PROGRAM, 2, NAIVE_BASE}), "tuned" EXPONENTIAL,
           "Geometric mean of the 11 scenarios that both finished: tuned is 10.0× faster",
           "!To look for");
}

TEST(only_code_that_grows_as_naive_does_is_shown_its_repetition) {
    Analysis same = MODELLED(paired, recursion, memo),
             other = MODELLED(paired, {"half", PROGRAM, 20, 3}, memo);
    CHECK(same.has_repetition && same.example.words.count == 1 && !other.has_repetition);
    analysis_free(&same);
    SCREEN(other, "half takes 164,025 steps where memo takes 225.", "!naive");
}

TEST(wrong_code_gets_no_speedup_even_where_it_is_right) {
    for (size_t i = 0; i < 4; i++) {
        const Cost wrong = {"stale", FUNCTION, 20, .wrong_on = "planted"};
        FULL_SCREEN(MODELLED(i % 2 ? paired : unpaired, i / 2 ? wrong : slow_function,
                             i / 2 ? slow_function : wrong),
                    "stale answered wrongly", "`boggle-bench check`", "!faster", "!slower",
                    "!stale is linear,");
    }
}

TEST(too_slow_for_the_judge_is_claimed_only_beyond_doubt) {
    static const struct {
        Row row;
        const char *verdict;
    } examples[] = {{{"mine", 20.4e6, .rounds = 3}, "about 10 s."},
                    {{"mine", 20.4e6, .rounds = 1}, "about 10 s."},
                    {{"mine", 30e6, .rounds = 6, .noise = 0.7}, "!too slow"},
                    {{"mine", 30e6, .noise = 0.01}, "about 15 s (too slow)."},
                    {{"mine", 90e6, .rounds = 1}, "about 45 s (too slow)."}};
    for (size_t i = 0; i < COUNT_OF(examples); i++)
        SCREEN(scripted_rows("worst_traps,yes\nfile:mine,mine.c\n", &examples[i].row, 1),
               "mine needs", examples[i].verdict);
}

TEST(code_is_in_time_only_on_a_trap_and_for_certain_only_on_its_worst) {
    SCREEN(SCRIPTED("worst_traps,yes\nfile:mine,mine.c\n", {"mine", 400}),
           "from the worst case measured, mine needs about 200 µs.");
    SCREEN(SCRIPTED("file:mine,mine.c\n", {"mine", 400}),
           "from these inputs, which may miss the worst case, mine needs about 200 µs.");
    SCREEN(SCRIPTED("file:mine,mine.c\n", {"mine", 400, "planted"}), "!The judge");
    SCREEN(SCRIPTED("file:mine,mine.c\n", {"mine", 400, "planted"},
                    {"mine", 300, "all-a", {5, 5, 4, 1}}),
           "!The judge");
    SCREEN(SCRIPTED("file:mine,mine.c\n", {"mine", 90e6, "planted"}),
           "which may miss the worst case, mine needs over 45 s (too slow).");
}

#define LANGUAGES                                                                                  \
    "paired,yes\nlanguage:first,C++\nlanguage:stale,C++\nlanguage:memo,C++\nlanguage:bits,C++\n"   \
    "language:slow_script,Python\nlanguage:script,Python\n"

TEST(three_or_more_files_get_one_table_in_the_order_given) {
    SCREEN(MODELLED(((Setting){LANGUAGES}), {"first", PROGRAM, 20, NAIVE_BASE},
                    {"stale", PROGRAM, 1, .wrong_on = "planted"}, memo, {"bits", PROGRAM, 2},
                    {"slow_script", PROGRAM, 2000, NAIVE_BASE}, {"script", PROGRAM, 2000}),
           "first        C++       yes     1.55 s   200 ns  exponential ",
           "stale        C++       no ",
           "memo         C++       yes    4.50 µs   200 ns  linear        350k× faster ",
           "bits         C++       yes     450 ns  20.0 ns  linear        10.0× faster ",
           "> 3 s  20.0 µs  exponential  >6.6M× slower ", "bits is 3,450,000× faster than first (",
           "stale is wrong (word 1 should be YES). `check` explains why. ", "!Geometric mean",
           "!is linear", "!gcc 12.2.0");
}

TEST(a_headline_names_both_languages_where_they_differ) {
    SCREEN(MODELLED(((Setting){LANGUAGES}), {"slow_script", PROGRAM, 20, NAIVE_BASE}, memo),
           "memo (C++) is 345,000× faster than slow_script (Python) (");
}

TEST(no_mean_stands_between_an_exponential_and_a_polynomial) {
    Analysis analysis = MODELLED(paired, recursion, memo, {"tuned", PROGRAM, 2, NAIVE_BASE});
    CHECK(isnan(analysis.pairs.pairs[0].overall.comparison.ratio.value));
    CHECK_NEAR(analysis.pairs.pairs[1].overall.comparison.ratio.value, 0.1, 1e-9);
    analysis_free(&analysis);
}

TEST(a_run_without_ten_letters_says_nothing_that_reads_as_a_pass) {
    SCREEN(MODELLED(((Setting){"paired,yes\n", {2, 3, 4, 5, 6, 7}}), recursion, memo), "!judge");
    SCREEN(MODELLED(((Setting){"paired,yes\n", {5, 6, 7, 8}}), recursion, memo),
           "recursion needs over 19 s (too slow).");
}

TEST(long_names_that_differ_at_their_end_stay_apart) {
    SCREEN(MODELLED(paired, {"my_boggle_solution_1", PROGRAM, 20, NAIVE_BASE},
                    {"my_boggle_solution_2", PROGRAM, 20}),
           "1 my_bo…ion_2 ", "2 my_bo…ion_1 ");
}

TEST(lines_that_end_on_one_row_have_their_names_on_that_row) {
    SCREEN(
        MODELLED(paired, {"a", BUILT_IN, 20, NAIVE_BASE}, {"b", FUNCTION, 20}, {"c", FUNCTION, 21}),
        " c, b ");
}

TEST(steps_that_were_not_counted_are_too_many) {
    FULL_SCREEN(MODELLED(paired, recursion, memo), "1.55 s   1.54–1.57 s  too many to count");
    FULL_SCREEN(MODELLED(paired, memo, {"uncounted", PROGRAM, 10, .is_uncounted = true}),
                "!too many");
}

TEST(the_heading_names_the_compiler_only_for_built_in_solvers) {
    FULL_SCREEN(MODELLED(paired, slow_function, fast_function), "!CFLAGS", "slow, fast: cc");
    FULL_SCREEN(MODELLED(paired, dp, fast_function), "gcc 12.2.0 CFLAGS=-O3");
}

TEST(a_table_of_versions_is_squeezed_before_it_is_split) {
    SCREEN(MODELLED(((Setting){"paired,yes\nlanguage:my_first_long_recursion,JavaScript\n"}),
                    {"my_first_long_recursion", PROGRAM, 20, NAIVE_BASE}, memo,
                    {"bits", PROGRAM, 2}),
           "my_first_l…_recursion JavaScript yes    1.55 s  200 ns exponential ",
           "450 ns 20.0 ns linear      10.0× faster ");
}

TEST(a_cross_is_explained_where_its_row_has_no_room) {
    SCREEN(MODELLED(paired, {"a_long_name", PROGRAM, 100, NAIVE_BASE}, memo),
           "A × marks a time-out.");
    SCREEN(MODELLED(paired, {"a", PROGRAM, 3000, NAIVE_BASE}, memo), "a timed out", "!A × marks");
    SCREEN(MODELLED(paired, recursion, memo), "!A × marks");
}

TEST(a_language_stands_for_its_files_only_if_they_are_built_alike) {
    const Setting setting = {
        "flags:a,-O2\nflags:b,-O3\nflags:c,-O1\nlanguage:a,C\nlanguage:b,C\nlanguage:c,C++\n"};
    FULL_SCREEN(MODELLED(setting, {"a", PROGRAM, 20}, {"b", PROGRAM, 10}, {"c", PROGRAM, 5}),
                "a: cc -O2", "b: cc -O3", "C++: cc -O1");
}

TEST(a_small_gain_is_in_percent) {
    SCREEN(MODELLED(paired, memo, {"slower", PROGRAM, 20.8}, {"bits", PROGRAM, 2}), " 4.0% slower ",
           "!1.0×");
}

TEST(a_curve_within_one_power_of_ten_has_a_tick_on_each_side) {
    FULL_SCREEN(SCRIPTED("", {"dp", 200, "all-a", {5, 5, 2, 1}}, {"dp", 250, "all-a", {5, 5, 3, 1}},
                         {"dp", 300, "all-a", {5, 5, 4, 1}}),
                "1 µs ┤", "100 ns ┤");
}

TEST(the_report_of_versions_leaves_their_growth_to_its_table) {
    FULL_SCREEN(MODELLED(paired, recursion, memo, {"bits", PROGRAM, 2}), "recursion" EXPONENTIAL,
                "bits" LINEAR, "!memo" LINEAR);
}

TEST(steps_of_two_kinds_in_one_table_get_a_note) {
    SCREEN(SCRIPTED("file:mine,mine.c\n", {"dp", 100, .steps = 9}, {"mine", 100, .steps = 900}),
           "of another kind");
    SCREEN(SCRIPTED("file:mine,mine.c\n", {"dp", 100, .steps = 9}, {"mine", 100}),
           "!of another kind");
}

TEST(versions_without_a_sweep_get_no_growth) {
    SCREEN(SCRIPTED("program:a,\nprogram:b,\nprogram:c,\n", {"a", 100}, {"b", 200}, {"c", 300}),
           "2.00× slower", "!growth", "!constant");
}

TEST(a_run_that_is_not_the_standard_suite_ranks_all_beside_its_curve) {
    const Cost naive = {"naive", BUILT_IN, 20, NAIVE_BASE};
    SCREEN(MODELLED(unpaired, naive, dp, {"mine", FUNCTION, 20, NAIVE_BASE, .wrong_on = "planted"}),
           "3 mine ", "!main solvers");
}

TEST(a_time_that_outgrows_its_steps_names_its_workload) {
    SCREEN(MODELLED(paired, memo, {"list", PROGRAM, 20, .has_uncounted_work = true}),
           "On all-a, memo" LINEAR, "On all-a, the time of list grows faster than its steps");
}

TEST(a_version_that_is_wrong_only_on_long_words_is_not_sent_to_check) {
    SCREEN(SCRIPTED("program:a,\nprogram:b,\nprogram:c,\n", {"a", 100}, {"b", 200}, {"c", 300},
                    {"c", .shape = {5, 5, 14, 1}, .status = STATUS_WRONG}),
           "c is wrong outside the judge's limits (a cause).", "!`check`");
}
