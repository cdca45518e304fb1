/* The one comparison, the verdicts on pairs and the gate, from scripted times. */
#include "analysis/analysis.h"
#include "analysis/comparison.h"
#include "analysis/findings.h"
#include "analysis/pairs.h"
#include "analysis/summary.h"
#include "base/label.h"
#include "base/memory.h"
#include "base/random.h"
#include "base/text.h"
#include "measure/measurement.h"
#include "measure/plan.h"
#include "measure/round_budget.h"
#include "problem/input.h"
#include "report/csv_view.h"
#include "report/pair_tables.h"
#include "report/phrases.h"
#include "report/result_tables.h"
#include "runfolder/run.h"
#include "runfolder/sample.h"
#include "script.h"
#include "stats/ratio.h"
#include "stats/statistics.h"
#include "test.h"

#include <math.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

TEST(student_t_matches_the_tables) {
    static const double table[][3] = {{0.05, 1, 12.706},  {0.05, 2, 4.303}, {0.05, 7, 2.365},
                                      {0.001, 10, 4.587}, {0.01, 3, 5.841}, {0.05, 120, 1.980}};
    for (size_t i = 0; i < COUNT_OF(table); i++)
        CHECK_NEAR(student_t(table[i][0], (unsigned)table[i][1]), table[i][2], 2e-4);
}

TEST(a_ratio_of_means_and_its_variance) {
    Reading above[] = {{1, 1}, {2, 1}, {3, 6}}, below[] = {{1, 1}, {2, 2}, {3, 1}};
    LogRatio ratio = product_of_means((Factor[]){{above, 3, 1}, {below, 3, -1}}, 2);
    CHECK_NEAR(ratio.mean, log(2), 1e-12);
    CHECK_NEAR(ratio.freedom, 2, 1e-12);
    CHECK_NEAR(ratio.variance, (1 + 9 + 16) / 64.0 * 3 / 2, 1e-12);
    Estimate once = ratio_estimate(product_of_means((Factor[]){{above, 1, 1}}, 1), 0.05);
    CHECK(once.value == 1 && isnan(once.low) && isnan(once.high));
}

/* One round in five pays a cost that doubles the total. */
TEST(a_rare_cost_counts_in_runs_of_any_method) {
    for (int is_new = 0; is_new < 2; is_new++) {
        Analysis analysis = {0};
        for (size_t round = 1; round <= 10; round++) {
            script_sample(&analysis, "even", (Shape){5, 5, 10, 1}, round, 10);
            script_sample(&analysis, "rare", (Shape){5, 5, 10, 1}, round, round % 5 ? 10 : 60);
        }
        script_end(&analysis,
                   is_new ? "method,totals\nbaseline,even\n" : "method,turns\nbaseline,even\n");
        const Result *rare = &analysis.summary.results[1];
        CHECK_NEAR(rare->against_baseline.ratio.value, 2, 1e-9);
        CHECK_NEAR(rare->ns.value, 20, 1e-9);
        CHECK_NEAR(rare->median_ns, 10, 1e-9);
        CHECK_NEAR(rare->ns.high, 20 * exp(2.262 / 3), 1e-3);
        analysis_free(&analysis);
    }
}

TEST(the_overall_row_is_one_of_the_comparisons_that_share_the_chance_of_a_miss) {
    Analysis analysis =
        SCRIPTED("method,totals\npaired,yes\n", {"a", 100}, {"b", 100, .noise = 0.01},
                 {"a", 100, "other"}, {"b", 100, "other", .noise = 0.01});
    CHECK(analysis.pairs.comparisons == 3);
    CHECK_NEAR(log(analysis.pairs.pairs->overall.comparison.ratio.high) - log(cosh(0.01)),
               student_t(0.05 / 3, 9) * 0.01 / 3, 1e-3);
    analysis_free(&analysis);
}

TEST(a_crash_fails_the_gate_even_where_the_old_version_timed_out) {
    Analysis analysis = SCRIPTED("paired,yes\nfail_slower_percent,2\n", {"old", 100}, {"new", 10},
                                 {"old", 0, "long", .status = STATUS_TIMEOUT},
                                 {"new", 0, "long", .status = STATUS_CRASH});
    CHECK(analysis.pairs.gate == GATE_BROKEN);
    analysis_free(&analysis);
}

TEST(a_ratios_interval_covers_the_truth_despite_outliers) {
    Random random = {3};
    int covered = 0;
    for (int trial = 0; trial < 2000; trial++) {
        Reading times[12];
        for (size_t i = 0; i < 12; i++) {
            double noise =
                (double)random_below(&random, 1000) - (double)random_below(&random, 1000);
            times[i] = (Reading){i, 1 + noise * (random_below(&random, 8) ? 2e-5 : 6e-4)};
        }
        Estimate ratio = ratio_estimate(product_of_means(&(Factor){times, 12, 1}, 1), 0.05);
        covered += ratio.low <= 1 && 1 <= ratio.high;
    }
    CHECK(covered >= 0.95 * 2000);
}

TEST(each_verdict_has_its_words) {
    static const struct {
        Estimate ratio;
        Difference verdict;
        const char *phrase;
    } examples[] = {
        {{1.05, 1.04, 1.06}, SLOWER, "5.0% slower (4.0–6.0%)"},
        {{0.8, 0.5, 0.9}, FASTER, "25.0% faster (11.1–100.0%)"},
        {{0.25, 0.2, 0.5}, FASTER, "4.00× faster (2.00–5.00)"},
        {{1.5, 1.25, 2}, SLOWER, "1.50× slower (1.25–2.00)"},
        {{1.001, 0.998, 1.004}, NO_DIFFERENCE, "no difference found (within ±0.4%)"},
        {{0.95, 0.8, 1.1}, NO_DIFFERENCE, "no difference found (within ±25.0%)"},
        {{1.1, 0.99, 1.2}, NO_DIFFERENCE, "no difference found (within ±20.0%)"},
        {{1 + LAYOUT_BIAS / 2, 1.0001, 1.02}, NO_DIFFERENCE, "no difference found (within ±2.0%)"},
        {{0.96, 0.62, 1.49}, NOT_KNOWN, "not known (too few rounds)"},
        {{0.25, NAN, NAN}, NOT_KNOWN, "4.00× faster (measured once)"},
        {{NAN, 400, NAN}, SLOWER, "over 400× slower"},
        {{NAN, NAN, 0.0025}, FASTER, "over 400× faster"},
        {{NAN, NAN, 0.8}, FASTER, "over 1.25× faster"},
        {{NAN, 0.5, NAN}, NOT_KNOWN, "not known"},
        {{NAN, NAN, 2}, NOT_KNOWN, "not known"},
        {{NAN, NAN, NAN}, NOT_KNOWN, "not known"},
    };
    for (size_t i = 0; i < COUNT_OF(examples); i++) {
        Comparison comparison = conclude(examples[i].ratio, LAYOUT_BIAS);
        CHECK_TEXT(comparison_phrase(comparison).text, examples[i].phrase);
        CHECK_THAT(comparison.verdict == examples[i].verdict, "example %zu", i);
    }
}

#define GATE "paired,yes\nfail_slower_percent,2\n"

TEST(code_that_answered_wrongly_has_no_overall_ratio) {
    for (size_t wrong = 0; wrong < 2; wrong++) {
        Analysis analysis =
            SCRIPTED(GATE, {"old", 100}, {"new", 100},
                     {"old", 100, "planted", .status = wrong == 0 ? STATUS_WRONG : STATUS_OK},
                     {"new", 100, "planted", .status = wrong == 1 ? STATUS_WRONG : STATUS_OK});
        const Pair *pair = analysis.pairs.pairs;
        CHECK(pair->wrong == wrong && pair->overall.comparison.verdict == NOT_KNOWN);
        CHECK(analysis.pairs.gate == (wrong == 0 ? GATE_PASSED : GATE_BROKEN));
        CHECK(strstr(overall_sentence(&analysis.summary, pair).text,
                     wrong == 0 ? "old answered wrongly" : "new answered wrongly"));
        analysis_free(&analysis);
    }
}

TEST(verdicts_on_a_pair) {
    static const struct {
        const char *meta;
        Row old, new;
        Difference verdict;
        Gate gate;
        bool is_loose;
    } examples[] = {
        {GATE, {"old", 100}, {"new", 105, .noise = 0.002}, SLOWER, GATE_SLOWER, false},
        {"", {"old", 100}, {"new", 105, .noise = 0.002}, SLOWER, GATE_PASSED, false},
        {GATE, {"old", 100}, {"new", 95, .noise = 0.002}, FASTER, GATE_PASSED, false},
        /* It is slower, but not by 2% beyond doubt. */
        {GATE, {"old", 100}, {"new", 103, .noise = 0.02}, SLOWER, GATE_PASSED, false},
        {"precision_percent,1.6\n",
         {"old", 100},
         {"new", 100, .noise = 0.02},
         NO_DIFFERENCE,
         GATE_PASSED,
         false},
        {"precision_percent,1.4\n",
         {"old", 100},
         {"new", 100, .noise = 0.02},
         NO_DIFFERENCE,
         GATE_PASSED,
         true},
        {"older_than:new,old\n", {"old", 100}, {"new", 105}, FASTER, GATE_PASSED, false},
        /* A vast gap is a verdict even from two rounds that are far apart. */
        {"",
         {"old", 1.73e9, .rounds = 2, .noise = 0.6},
         {"new", 13200},
         FASTER,
         GATE_PASSED,
         false},
        /* One round gives none, and then the gate has not measured. */
        {GATE, {"old", 5e3}, {"new", 5.5e9, .rounds = 1}, NOT_KNOWN, GATE_NOT_MEASURED, false},
        {GATE, {"old", 100}, {"new", 250, .rounds = 1}, NOT_KNOWN, GATE_NOT_MEASURED, false},
        {"", {"old", 100}, {"new", 250, .rounds = 1}, NOT_KNOWN, GATE_PASSED, false},
        {GATE, {"old", 100}, {"new", .status = STATUS_TIMEOUT}, SLOWER, GATE_SLOWER, false},
        {GATE,
         {"old", 2.99e9},
         {"new", .status = STATUS_TIMEOUT},
         NOT_KNOWN,
         GATE_NOT_MEASURED,
         false},
        {GATE, {"old", .status = STATUS_TIMEOUT}, {"new", 100}, FASTER, GATE_PASSED, false},
        {GATE,
         {"old", .status = STATUS_TIMEOUT},
         {"new", .status = STATUS_TIMEOUT},
         NOT_KNOWN,
         GATE_NOT_MEASURED,
         false},
        {GATE, {"old", 100}, {"new", .status = STATUS_CRASH}, NOT_KNOWN, GATE_BROKEN, false},
        {GATE, {"old", 100}, {"new", .status = STATUS_UNSUPPORTED}, NOT_KNOWN, GATE_BROKEN, false},
        {"", {"old", 100}, {"new", .status = STATUS_CRASH}, NOT_KNOWN, GATE_PASSED, false},
    };
    for (size_t i = 0; i < COUNT_OF(examples); i++) {
        Analysis analysis = SCRIPTED(examples[i].meta, examples[i].old, examples[i].new);
        CHECK(analysis.pairs.count == 1);
        PairRow row = analysis.pairs.pairs[0].scenarios[0];
        CHECK_THAT(row.comparison.verdict == examples[i].verdict &&
                       analysis.pairs.gate == examples[i].gate &&
                       row.is_loose == examples[i].is_loose,
                   "example %zu", i);
        analysis_free(&analysis);
    }
}

/* The new one takes `ratio` times as long in each of many scenarios. */
/* Each scenario's noise is the opposite of that of the one before. */
static Analysis many_scenarios(const char *meta, size_t count, double ratio, double noise) {
    Row rows[2 * 31];
    for (size_t i = 0; i < count; i++) {
        rows[2 * i] = (Row){"old", 100, .shape = {5, 5, i + 1, 1}};
        rows[2 * i + 1] =
            (Row){"new", 100 * ratio, .shape = {5, 5, i + 1, 1}, .noise = i % 2 ? -noise : noise};
    }
    return scripted_rows(meta, rows, 2 * count);
}

TEST(the_overall_row_alone_can_fail_the_gate) {
    Analysis one = many_scenarios(GATE, 1, 1.04, 0.04), many = many_scenarios(GATE, 31, 1.04, 0.04);
    const Pair *pair = many.pairs.pairs;
    CHECK(one.pairs.pairs[0].scenarios[0].comparison.verdict == SLOWER &&
          one.pairs.gate == GATE_PASSED);
    CHECK(pair->notable_count == 0 && !pair->is_unchanged && many.pairs.gate == GATE_SLOWER);
    CHECK_TEXT(overall_sentence(&many.summary, pair).text,
               "Geometric mean of the 31 scenarios that both finished: new is 4.1% slower than old "
               "(95% confidence interval: 3.9–4.3%).");
    CHECK_TEXT(intervals_phrase(&many).text,
               "Brackets give 95% confidence intervals, corrected for 32 comparisons.");
    CHECK_TEXT(gate_phrase(&many).text, "The gate fails: a new version is more than 2% slower.");
    CHECK_TEXT(gate_phrase(&one).text,
               "The gate passes: nothing was found to be more than 2% slower.");
    CHECK(one.pairs.any_is_loose && !many.pairs.any_is_loose); /* a gate wants 1.5% overall */
    analysis_free(&one);
    analysis_free(&many);
}

TEST(a_scenario_with_one_round_leaves_the_overall_ratio_without_an_interval) {
    Analysis analysis = SCRIPTED("paired,yes\n", {"slow", 1.7e5, .rounds = 1}, {"right", 1e4},
                                 {"slow", 100, "random"}, {"right", 100, "random"},
                                 {"slow", 300, "snake"}, {"right", 100, "snake"});
    const Pair *pair = analysis.pairs.pairs;
    CHECK(is_measured_once(pair->overall.comparison) && pair->finished == 3);
    CHECK_NEAR(1 / pair->overall.comparison.ratio.value, cbrt(3 * 17), 1e-9);
    CHECK(pair->notable_count == 1 && pair->notable[0] == 2);
    analysis_free(&analysis);
}

TEST(the_gate_passes_over_what_neither_finishes_and_names_what_it_could_not_measure) {
    Analysis analysis =
        SCRIPTED(GATE, {"old", 100}, {"new", 100}, {"old", 0, "walled", .status = STATUS_TIMEOUT},
                 {"new", 0, "walled", .status = STATUS_TIMEOUT});
    CHECK(analysis.pairs.gate == GATE_PASSED && analysis.pairs.pairs[0].is_unchanged);
    analysis_free(&analysis);
    analysis = SCRIPTED(GATE, {"old", 100}, {"new", 50}, {"old", 100, "walled"}); /* cut short */
    CHECK_TEXT(gate_phrase(&analysis).text,
               "The gate fails, because it could not measure: raise --rounds or --timeout.");
    CHECK(analysis.pairs.pairs[0].notable[0] == 1); /* before the one that only differs */
    analysis_free(&analysis);
    analysis = SCRIPTED(GATE, {"old", 100}, {"new", .status = STATUS_WRONG});
    CHECK_TEXT(gate_phrase(&analysis).text,
               "The gate fails: a new version breaks where the old one ran.");
    CHECK(analysis.has_wrong_answer);
    analysis_free(&analysis);
}

TEST(pairs_csv_has_each_scenario_and_their_geometric_mean) {
    Analysis analysis =
        SCRIPTED("", {"old", 100}, {"new", 400}, {"old", 100, "w"}, {"new", 100, "w"},
                 {"old", 1e9, "x"}, {"new", 0, "x", .status = STATUS_TIMEOUT}, {"old", 100, "y"},
                 {"new", 0, "y", .status = STATUS_CRASH});
    Text csv = {0};
    pairs_csv(&analysis, &csv);
    CHECK_TEXT(
        text_string(&csv),
        "old,new,workload,rows,cols,length,count,ratio,ratio_low,ratio_high,verdict\n"
        "old,new,all-a,5,5,10,1,4,4,4,slower\nold,new,w,5,5,10,1,1,1,1,no difference found\n"
        "old,new,x,5,5,10,1,,3,,slower\nold,new,y,5,5,10,1,,,,\nold,new,all,,,,,2,2,2,slower\n");
    text_free(&csv);
    analysis_free(&analysis);
}

TEST(a_program_is_paired_only_with_a_program) {
    Analysis analysis = SCRIPTED("program:p,x\nprogram:q,x\nbaseline,b\n", {"p", 100}, {"q", 200},
                                 {"a", 1}, {"b", 2});
    const Pair *pairs = analysis.pairs.pairs;
    CHECK(analysis.pairs.count == 2 && pairs[0].old == 0 && pairs[0].new == 1 &&
          pairs[1].old == 3 && pairs[1].new == 2);
    CHECK_NEAR(analysis.summary.results[1].against_first_program.ratio.value, 2, 1e-9);
    CHECK(analysis.summary.results[2].against_first_program.verdict == NOT_KNOWN);
    analysis_free(&analysis);
}

static Analysis waiting(double ns, double wall_ns, const char *meta) {
    Analysis analysis = {0};
    Sample *sample = script_sample(&analysis, "it", (Shape){5, 5, 2, 1}, 1, ns / 4);
    sample->words = 2;
    sample->passes = 2;
    sample->wall_ns_per_word = wall_ns / 4;
    script_end(&analysis, meta);
    return analysis;
}

TEST(much_waiting_marks_a_run) {
    static const struct {
        double ns, wall_ns, share;
        const char *meta;
        bool is_disturbed;
    } examples[] = {{1e8, 4e8, 0.75, "", true},
                    {1e6, 4e6, 0.75, "", false},
                    {19e8, 20e8, 0.05, "", false},
                    {1e8, 2e8, 0.495, "program:it,x\n", true}};
    for (size_t i = 0; i < COUNT_OF(examples); i++) {
        Analysis analysis = waiting(examples[i].ns, examples[i].wall_ns, examples[i].meta);
        CHECK_NEAR(analysis.waiting_share, examples[i].share, 1e-9);
        CHECK(analysis.is_disturbed == examples[i].is_disturbed &&
              !analysis.summary.run.times_include_waiting);
        analysis_free(&analysis);
    }
}

TEST(the_tabletop_rule_is_per_board_and_its_csv_also_per_word) {
    Analysis analysis = {0};
    Sample *sample = script_sample(&analysis, "it", (Shape){4, 4, 8, 10}, 1, 55);
    sample->words = 100;
    sample->boards = 10;
    sample->steps = 700;
    script_end(&analysis, "rule,tabletop\n");
    Text csv = {0};
    summary_csv(&analysis, &csv);
    CHECK(analysis.summary.results[0].ns.value == 550 &&
          analysis.summary.results[0].steps_per_unit == 70);
    CHECK(strstr(text_string(&csv), "it,ok,1,55,,,,7,") && strstr(csv.bytes, ",550,"));
    text_free(&csv);
    analysis_free(&analysis);
}

TEST(the_note_on_intervals_fits_the_rows) {
    const char *meta = "baseline,old\npaired,yes\n";
    Analysis once = SCRIPTED(meta, {"old", 100}, {"new", 200, .rounds = 1});
    Analysis never = SCRIPTED(meta, {"old", 100}, {"new", 200, .status = STATUS_CRASH});
    CHECK_TEXT(intervals_phrase(&once).text, "");
    CHECK_TEXT(intervals_phrase(&never).text, "");
    analysis_free(&once);
    analysis_free(&never);
}

TEST(a_difference_between_two_builds_comes_with_what_their_steps_did) {
    static const struct {
        const char *meta;
        double ns, steps;
        const char *sentence;
    } examples[] = {{"older_than:old,new\n", 120, 50, "The steps of new did not change."},
                    {"older_than:old,new\n", 120, 51,
                     "new takes more steps in 1 of 2 scenarios, and fewer in 0. "},
                    {"older_than:old,new\n", 80, 49,
                     "new takes more steps in 0 of 2 scenarios, and fewer in 1. "},
                    {"older_than:old,new\n", 100, 51, ""},
                    {"", 120, 51, ""}};
    for (size_t i = 0; i < COUNT_OF(examples); i++) {
        Analysis analysis = SCRIPTED(examples[i].meta, {"old", 100, .steps = 50},
                                     {"new", examples[i].ns, .steps = examples[i].steps},
                                     {"old", 100, "w", .steps = 7}, {"new", 100, "w", .steps = 7},
                                     {"old", 100, "uncounted"}, {"new", 100, "uncounted"});
        Text text = {0};
        add_steps_sentences(&analysis, &text);
        CHECK_TEXT(text_string(&text), examples[i].sentence);
        text_free(&text);
        analysis_free(&analysis);
    }
}

/* Returns a bit for each scenario that gets more rounds. Only the first of the two is noisy. */
static unsigned scenarios_that_go_on(const char *meta, double noise) {
    Analysis analysis = SCRIPTED(meta, {"old", 100}, {"new", 100, .noise = noise},
                                 {"old", 100, "random"}, {"new", 100, "random", .noise = 0.001});
    Plan plan = {.contender_count = 2};
    PlannedScenario planned[2] = {{.scenario = analysis.summary.scenarios[0]},
                                  {.scenario = analysis.summary.scenarios[1]}};
    Measurement *rows = allocate(4, sizeof *rows);
    for (size_t i = 0; i < 4; i++) rows[i] = measurement_new(&plan, &planned[i / 2], NULL);
    mark_loose(&analysis, rows, 2);
    analysis_free(&analysis);
    unsigned going_on = (rows[0].needs_more ? 1U : 0) | (rows[2].needs_more ? 2U : 0);
    free(rows);
    return going_on;
}

TEST(more_rounds_go_to_the_scenarios_that_are_too_uncertain) {
    CHECK(scenarios_that_go_on("paired,yes\nprecision_percent,5\n", 0.02) == 0);
    CHECK(scenarios_that_go_on("paired,yes\nprecision_percent,5\n", 0.08) == 1);
    CHECK(scenarios_that_go_on("paired,yes\nfail_slower_percent,2\n", 0.08) == 1);
}

/* Whether a scenario goes on that has used all its time, and whose verdict is not known. */
static bool goes_on_after(const char *meta, size_t rounds) {
    Analysis analysis =
        SCRIPTED(meta, {"old", 100, .rounds = 3}, {"new", 100, .rounds = 3, .noise = 0.9});
    Plan plan = {.contender_count = 2};
    PlannedScenario planned = {.scenario = analysis.summary.scenarios[0]};
    Measurement *rows = allocate(2, sizeof *rows);
    for (size_t i = 0; i < 2; i++) {
        rows[i] = measurement_new(&plan, &planned, NULL);
        rows[i].rounds = rounds;
        rows[i].spent_ns = PRECISION_SECONDS * 1e9;
    }
    bool goes_on = mark_loose(&analysis, rows, 1);
    analysis_free(&analysis);
    free(rows);
    return goes_on;
}

TEST(a_gate_without_a_verdict_gets_six_rounds_however_long_they_take) {
    CHECK(goes_on_after("paired,yes\nfail_slower_percent,2\n", 5));
    CHECK(!goes_on_after("paired,yes\nfail_slower_percent,2\n", 6));
    CHECK(!goes_on_after("paired,yes\nprecision_percent,2\n", 5));
}
