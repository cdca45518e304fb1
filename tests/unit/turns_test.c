/* Planning turns, their order, spikes, and the choice of a core. */
#include "measure/turn_plan.h"
#include "script.h"
#include "stats/spikes.h"

static TurnPlan plan_for(Pilot pilot) {
    TurnPlan plan;
    plan_turns(&pilot, 1, 0, 20, &plan);
    return plan;
}

static void check_plan(TurnPlan plan, const char *wanted) {
    Label got = label("%zu x %zu in %zu, untimed %zu then %zu, pause %g", plan.passes, plan.boards,
                      plan.turns, plan.warm_up, plan.lead_in, plan.pause_ns / 1e6);
    CHECK_TEXT(got.text, wanted);
}

TEST(a_sample_is_whole_passes_in_turns_of_a_tenth_of_a_millisecond) {
    check_plan(plan_for((Pilot){1, 1e3}), "2000 x 1 in 20, untimed 125 then 25, pause 0");
    check_plan(plan_for((Pilot){800, 4e6, .is_varied = true}),
               "1 x 800 in 20, untimed 25 then 5, pause 0");
    /* A short pass of many words is learnt again before each turn. */
    check_plan(plan_for((Pilot){100, 1e5, .is_varied = true}),
               "18 x 100 in 6, untimed 900 then 800, pause 0");
    /* So is a solver's own table, unless its turns can be long. */
    check_plan(plan_for((Pilot){100, 3e6, .extra_kib = 900, .is_varied = true}),
               "2 x 100 in 2, untimed 107 then 100, pause 0");
    check_plan(plan_for((Pilot){100, 2e7, .extra_kib = 900, .is_varied = true}),
               "1 x 100 in 5, untimed 5 then 1, pause 0");
    /* A large board is its own turn. It is solved once before, unless that would make no
     * difference. */
    check_plan(plan_for((Pilot){1, 5e5}), "4 x 1 in 4, untimed 1 then 1, pause 0");
    check_plan(plan_for((Pilot){1, 3e6}), "1 x 1 in 1, untimed 0 then 0, pause 0");
    check_plan(plan_for((Pilot){1, 3e6, .extra_kib = 1e4}),
               "1 x 1 in 1, untimed 4 then 0, pause 0");
    check_plan(plan_for((Pilot){1, 1.6e9}), "1 x 1 in 50, untimed 0 then 0, pause 14");
    check_plan(plan_for((Pilot){400, 8e8}), "1 x 400 in 100, untimed 0 then 0, pause 0");
    check_plan(plan_for((Pilot){800, 8e5, .remembers = true}),
               "1 x 800 in 20, untimed 0 then 0, pause 0");
}

TEST(contenders_of_like_speed_take_the_very_same_turns) {
    Pilot pilots[] = {{8, 1.4e8}, {4, 1e8}, {8, 1e8}, {0, 0}, {8, 8e3}};
    TurnPlan plans[COUNT_OF(pilots)];
    plan_turns(pilots, COUNT_OF(pilots), 0, 20, plans);
    for (size_t i = 0; i < 3; i++) check_plan(plans[i], "1 x 4 in 12, untimed 0 then 0, pause 2");
    CHECK(plans[3].turns == 0);
    check_plan(plans[4], "250 x 8 in 12, untimed 125 then 25, pause 0"); /* beside the baseline's */
}

TEST(a_family_gets_one_pace_though_its_pilots_met_different_machines) {
    Pilot pilots[] = {{10, 1e4}, {5, 1.25e4}, {10, 4e4}, {10, 2e4}, {0, 0}, {10, 0.9e4}};
    match_families(pilots, (size_t[]){0, 0, 0, 3, 0, 3}, COUNT_OF(pilots));
    const double wanted[] = {2.5e4, 1.25e4, 4e4, 2e4, 0, 2e4};
    for (size_t i = 0; i < COUNT_OF(pilots); i++) CHECK(pilots[i].pass_ns == wanted[i]);
}

TEST(the_turns_of_a_plan_cover_each_board_equally_often) {
    TurnPlan plan = {.boards = 7, .passes = 3, .turns = 4, .warm_up = 16, .lead_in = 2};
    size_t times[7] = {0};
    for (size_t turn = 0; turn < 2 * plan.turns; turn++) {
        TurnRequest request = turn_request(&plan, turn);
        CHECK(request.untimed == (turn == 0 ? 16 : 2) && request.first < 7);
        for (int64_t i = 0; i < request.timed; i++)
            times[(request.first + request.untimed + i) % 7]++;
    }
    for (size_t board = 0; board < 7; board++) CHECK(times[board] == 6);
}

TEST(turns_are_spread_over_the_round_and_nobody_always_goes_second) {
    size_t count = 0;
    Turn *turns = order_turns((TurnTaker[]){{0, 4}, {0, 4}, {2, 4}, {3, 1}}, 4, &count);
    char order[16] = "";
    for (size_t i = 0; i < count && i < 15; i++) order[i] = (char)('a' + turns[i].taker);
    free(turns);
    CHECK_TEXT(order, "abcbacdabcbac");
}

/* Two contenders of 100 a turn. The second pays 900 more in its third turn, in every round. The
 * machine is twice as slow for the first half of the last round. */
static void spikes_after(size_t rounds, size_t spiked, double spikes[2]) {
    enum { TURNS = 12 };
    TurnHistory histories[2] = {0};
    Random random = {5};
    for (size_t round = 1; round <= rounds; round++)
        for (size_t who = 0; who < 2; who++) {
            history_add(&histories[who], TURNS);
            for (size_t turn = 0; turn < TURNS; turn++) {
                double ns = (who == 1 && turn == 2 ? 1000 : 100) *
                            (1 + (double)random_below(&random, 10) / 1e4);
                if (round == rounds)
                    ns = ns * (turn < TURNS / 2 ? 2 : 1) + (who == spiked && turn == 7 ? 50 : 0);
                histories[who].rounds[0][turn] = ns;
            }
        }
    find_spikes((const TurnHistory *[]){&histories[0], &histories[1]}, 2, spikes);
    history_free(&histories[0]);
    history_free(&histories[1]);
}

TEST(a_spike_is_taken_out_and_a_rare_cost_is_not) {
    double spikes[2];
    for (size_t spiked = 0; spiked < 2; spiked++) {
        spikes_after(spiked ? 3 : 2 * SPIKE_HISTORY, spiked, spikes);
        CHECK_NEAR(spikes[spiked], 50, 0.02);
        CHECK(spikes[!spiked] < 1);
    }
    spikes_after(2, 0, spikes);
    CHECK(spikes[0] == 0 && spikes[1] == 0);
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
