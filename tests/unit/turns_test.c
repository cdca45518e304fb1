/* Planning turns, their order, and the choice of a core. */
#include "analysis/analysis.h"
#include "analysis/findings.h"
#include "analysis/summary.h"
#include "base/label.h"
#include "base/memory.h"
#include "contenders/protocol.h"
#include "measure/turn_plan.h"
#include "problem/input.h"
#include "process/cores.h"
#include "script.h"
#include "stats/statistics.h"
#include "test.h"

#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

static const Supply MANY = {6000, 128, true};

static void check_plan(Pace pace, Supply supply, const char *wanted) {
    TurnPlan plan = plan_turns(pace, 2.5e6, supply);
    Label got = label("%zu of %zu from %zu in %zu, lead-in %zu, pause %g", plan.timed, plan.boards,
                      plan.first, plan.turns, plan.lead_in, plan.pause_ns / 1e6);
    CHECK_TEXT(got.text, wanted);
}

TEST(a_turn_is_a_quarter_of_a_millisecond_or_what_fits_the_cache) {
    check_plan((Pace){1e3}, MANY, "2500 of 2800 from 300 in 10, lead-in 100, pause 0");
    check_plan((Pace){200}, MANY, "5120 of 6000 from 1500 in 10, lead-in 500, pause 0");
    check_plan((Pace){5e5}, MANY, "5 of 8 from 3 in 5, lead-in 1, pause 0");
    check_plan((Pace){5e6}, MANY, "1 of 1 from 0 in 1, lead-in 0, pause 0");
    check_plan((Pace){2e7}, MANY, "1 of 1 from 0 in 5, lead-in 0, pause 4");
    check_plan((Pace){2e9}, MANY, "1 of 1 from 0 in 10, lead-in 0, pause 200");
}

TEST(a_larger_run_has_shorter_samples) {
    CHECK(sample_ns_among(2) == 1.6e7 && sample_ns_among(100) == 8e6);
    CHECK(sample_ns_among(320) == 2.5e6 && sample_ns_among(4000) == 2.5e6);
}

TEST(the_users_own_input_is_timed_in_whole_passes) {
    check_plan((Pace){1e3}, (Supply){700, 128, false},
               "2800 of 700 from 300 in 10, lead-in 100, pause 0");
    check_plan((Pace){1e3, .remembers = true}, (Supply){700, 128, false},
               "700 of 700 from 0 in 3, lead-in 100, pause 0");
}

TEST(a_slightly_different_pilot_gives_a_slightly_different_plan) {
    TurnPlan last = plan_turns((Pace){10}, 2.5e6, MANY);
    for (int step = 1; step < 2000; step++) {
        TurnPlan plan = plan_turns((Pace){10 * pow(1.01, step)}, 2.5e6, MANY);
        CHECK(fabs((double)plan.timed - (double)last.timed) <= 1 + 0.01 * (double)last.timed);
        CHECK(fabs((double)plan.lead_in - (double)last.lead_in) <= 1 + 0.01 * (double)last.lead_in);
        CHECK(fabs((double)plan.turns - (double)last.turns) <= 1);
        last = plan;
    }
}

TEST(the_turns_of_a_plan_cover_each_board_equally_often) {
    TurnPlan plan = {.boards = 7, .timed = 21, .turns = 4, .first = 0, .lead_in = 2};
    size_t times[7] = {0};
    for (size_t turn = 0; turn < plan.turns; turn++) {
        TurnRequest request = turn_request(&plan, turn);
        CHECK(request.untimed == (turn == 0 ? 0 : 2) && request.first < 7);
        for (int64_t i = 0; i < request.timed; i++)
            times[(request.first + request.untimed + i) % 7]++;
    }
    for (size_t board = 0; board < 7; board++) CHECK(times[board] == 3);
}

TEST(turns_are_spread_over_the_round_and_nobody_always_goes_second) {
    size_t count = 0;
    Turn *turns = order_turns((TurnTaker[]){{0, 4}, {0, 4}, {2, 4}, {3, 1}}, 4, &count);
    char order[16] = "";
    for (size_t i = 0; i < count && i < 15; i++) order[i] = (char)('a' + turns[i].taker);
    free(turns);
    CHECK_TEXT(order, "abcbacdabcbac");
}

TEST(a_performance_core_is_chosen_before_a_more_idle_efficiency_core) {
    CoreState cores[] = {{4, 5000}, {2, 5000}, {3, 4800}, {4, 0}, {4, 3800}, {4, 3800}};
    CHECK(choose_core(cores, 6, ANY_CORE) == 2);
    CHECK(choose_core(cores, 6, 0) == 0);
    CHECK(choose_core(cores, 6, 1) == 2 && choose_core(cores, 6, 4) == 2);
    CHECK(choose_core(cores + 3, 3, ANY_CORE) == 2 &&
          choose_core(cores + 3, 1, ANY_CORE) == ANY_CORE);
}

/* naive has only the first three rounds, in which the machine was twice as slow. */
TEST(after_turns_two_times_divide_to_their_ratio) {
    for (int took_turns = 0; took_turns < 2; took_turns++) {
        Analysis analysis = {0};
        for (size_t round = 1; round <= 9; round++) {
            script_sample(&analysis, "dp", (Shape){5, 5, 10, 1}, round, round <= 3 ? 20 : 10);
            if (round <= 3) script_sample(&analysis, "naive", (Shape){5, 5, 10, 1}, round, 2000);
        }
        script_end(&analysis, took_turns ? "method,turns\n" : "");
        CHECK(analysis.summary.results[0].ns.value == 10);
        CHECK_NEAR(analysis.summary.results[1].ns.value, took_turns ? 1000 : 2000, 1e-9);
        analysis_free(&analysis);
    }
}

TEST(a_survey_corrects_its_intervals_by_how_few_differ) {
    static const struct {
        const char *meta;
        double ns, share;
    } examples[] = {{"method,turns\n", 200, 0.75},
                    {"method,turns\n", 100, 0.25},
                    {"method,turns\npaired,yes\n", 200, 0.25},
                    {"", 200, 0.25}};
    for (size_t i = 0; i < COUNT_OF(examples); i++) {
        double ns = examples[i].ns;
        Analysis analysis =
            SCRIPTED(examples[i].meta, {"a", 100}, {"b", ns}, {"c", ns}, {"d", ns}, {"e", 100});
        CHECK_NEAR(analysis.summary.miss_chance, 0.05 * examples[i].share, 1e-9);
        analysis_free(&analysis);
    }
}
