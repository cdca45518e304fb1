/* The lesson on the screen, for each kind of pair that a user may bring. */
#include "analysis/analysis.h"
#include "analysis/findings.h"
#include "base/memory.h"
#include "base/text.h"
#include "boggle.h"
#include "models.h"
#include "problem/input.h"
#include "report/terminal/run_view.h"
#include "report/terminal/views.h"
#include "script.h"
#include "test.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

static const Cost recursion = {"recursion", PROGRAM, 20, NAIVE_BASE}, memo = {"memo", PROGRAM, 20},
                  slow_function = {"slow", FUNCTION, 20, NAIVE_BASE},
                  fast_function = {"fast", FUNCTION, 20}, dp = {"dp", BUILT_IN, 10};
static const Setting paired = {"paired,yes\n"}, unpaired = {""};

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
            "memo† is 345,000× faster than recursion† (",
            "To look for AAAAAAAAAB on a 5×5 board of As, recursion† takes 1.55 s and memo† "
            "4.50 µs.",
            "On ordinary words, no difference was found",
            "recursion† grows as the built-in naive does, which solves the same subproblems "
            "again and again. recursion† takes 1,860,625 steps at 8 letters where memo† takes 175.",
            "On all-a, recursion†" EXPONENTIAL, "memo†" LINEAR,
            "The judge allows 10 s for 500 words. In the worst case measured, recursion† needs "
            "about 13 minutes (too slow) and memo† about 2.3 ms.",
            "!Geometric mean", "!The cache");
}

TEST(a_time_out_gives_the_last_size_that_both_finished_and_a_bound) {
    SCREEN(MODELLED(paired, {"a", PROGRAM, 3000, NAIVE_BASE, true}, {"b", PROGRAM, 6000, 0, true}),
           CURVE, "b† is 960× faster than a†", "To look for AAAAAAB on",
           "At 8 letters, a† timed out, and b† is over 2,8",
           "On ordinary words, b† is 2.00× slower", "a† grows as the built-in naive does",
           "multiplies its time by 6.4",
           "b† is linear, +150 µs for each letter, apart from start-up.",
           "a† needs over 25 minutes (too slow)");
}

TEST(a_time_out_with_no_gain_before_it_is_the_headline) {
    SCREEN(MODELLED(((Setting){"paired,yes\n", {2, 10}}), {"a", PROGRAM, 100, NAIVE_BASE},
                    {"b", PROGRAM, 100}),
           "b† is over 13", "a† takes > 3 s (it timed out) and b† 22.5 µs.", "!Geometric mean");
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
           "memo† is 357× faster than recursion†", "recursion† is exponential", ("memo†" LINEAR));
    SCREEN(
        MODELLED(disturbed, memo, {"table", PROGRAM, 10}, {"recursion", PROGRAM, 200, NAIVE_BASE}),
        "The run was disturbed", CURVE, "table† is 1,200,000× faster than recursion†",
        "recursion†" EXPONENTIAL, "memo†" LINEAR, "table†" LINEAR,
        "Geometric mean of the 11 scenarios that both finished: table† is 2.00× faster than memo†",
        "!slower than memo†", "The gate fails");
}

TEST(a_short_sweep_and_a_long_name_lose_no_more_than_they_must) {
    SCREEN(MODELLED(((Setting){"paired,yes\n", {4, 6, 8, 10}}), dp,
                    {"slow", FUNCTION, 100, NAIVE_BASE}),
           CURVE, "At 10 letters, slow timed out", ("dp" LINEAR), "!exponential");
    SCREEN(MODELLED(paired, {"a_rather_long_name", PROGRAM, 50}, recursion), "typical    worst");
}

TEST(versions_that_grow_alike_keep_their_overall_ratio) {
    SCREEN(MODELLED(paired, memo, {"table", PROGRAM, 10}), CURVE, "memo†" LINEAR, "table†" LINEAR,
           "Geometric mean of the 11 scenarios that both finished: table† is 2.00× faster",
           "!To look for");
    SCREEN(MODELLED(paired, recursion, {"tuned", PROGRAM, 2, NAIVE_BASE}), "tuned†" EXPONENTIAL,
           "Geometric mean of the 11 scenarios that both finished: tuned† is 10.0× faster",
           "!To look for");
}

TEST(only_code_that_grows_as_naive_does_is_shown_its_repetition) {
    Analysis same = MODELLED(paired, recursion, memo),
             other = MODELLED(paired, {"half", PROGRAM, 20, 3}, memo);
    CHECK(same.has_repetition && same.example.words.count == 1 && !other.has_repetition);
    analysis_free(&same);
    SCREEN(other, "half† takes 164,025 steps where memo† takes 225.", "!naive");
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
        SCREEN(scripted_rows("file:mine,mine.c\n", &examples[i].row, 1), "mine needs",
               examples[i].verdict);
}
