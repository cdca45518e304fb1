/* Verdicts on pairs, disturbed runs and hidden costs, from scripted times. */
#include "analysis/pairs.h"
#include "analysis/summary.h"
#include "stats/ratio.h"
#include "test.h"

TEST(student_t_matches_the_tables) {
    static const double table[][3] = {{0.05, 1, 12.706},  {0.05, 2, 4.303}, {0.05, 7, 2.365},
                                      {0.001, 10, 4.587}, {0.01, 3, 5.841}, {0.05, 120, 1.980}};
    for (size_t i = 0; i < COUNT_OF(table); i++)
        CHECK_NEAR(student_t(table[i][0], (unsigned)table[i][1]), table[i][2], 2e-4);
}

TEST(a_trimmed_mean_and_its_variance) {
    LogRatio ratio = log_ratio_of((double[]){100, 2, -50, 6, 1}, 5); /* as 1 1 2 6 6 */
    CHECK(ratio.mean == 3 && ratio.freedom == 2);
    CHECK_NEAR(ratio.variance, 26.8 / 6, 1e-12);
    LogRatio mean = log_ratio_mean((LogRatio[]){{1, 4, 10}, {3, 4, 10}}, 2);
    CHECK(mean.mean == 2 && mean.variance == 2 && mean.freedom == 20);
    CHECK(isnan(ratio_estimate(log_ratio_of((double[]){1}, 1), 0.05).low));
}

TEST(a_ratios_interval_covers_the_truth_despite_outliers) {
    Random random = {3};
    int covered = 0;
    for (int trial = 0; trial < 2000; trial++) {
        double logarithms[12];
        for (size_t i = 0; i < 12; i++) {
            double noise =
                (double)random_below(&random, 1000) - (double)random_below(&random, 1000);
            logarithms[i] = noise * (random_below(&random, 8) ? 2e-5 : 6e-4);
        }
        covered += interval_holds(ratio_estimate(log_ratio_of(logarithms, 12), 0.05), 1);
    }
    CHECK_NEAR(covered / 2000.0, 0.955, 0.015);
}

typedef struct {
    const char *meta;
    size_t scenarios;
    double ratio, noise; /* the ratio is for the first scenario; the noise alternates in sign */
    Status status;       /* of the new one there */
    double cpu, wall;    /* over the time; 0 for 1 */
} Script;

static Summary scripted(Script script) {
    Summary summary = {0};
    Text *csv = &summary.run.sample_bytes;
    text_printf(&summary.run.meta_bytes, "key,value\nformat,1\nbaseline,old\ntimeout_seconds,3\n%s",
                script.meta);
    csv_add_header(csv, sample_columns);
    for (size_t i = 0; i < script.scenarios * 20; i++) {
        bool is_new = i % 2, is_first = i < 20;
        Sample sample = blank_sample();
        sample.scenario = (Scenario){"w", {5, 5, 2 + i / 20, 10}};
        sample.solver = is_new ? "new" : "old";
        sample.round = 1 + i / 2 % 10;
        sample.words = 100;
        sample.boards = 10;
        sample.passes = 2;
        sample.status = is_new && is_first ? script.status : STATUS_OK;
        sample.ns_per_word = 1e4 * (double)sample.round * (is_new && is_first ? script.ratio : 1) *
                             (is_new ? exp(sample.round % 2 ? script.noise : -script.noise) : 1);
        sample.cpu_ns_per_word = sample.ns_per_word * (is_new && script.cpu ? script.cpu : 1);
        sample.wall_ns_per_word =
            script.wall ? sample.ns_per_word * script.wall : sample.cpu_ns_per_word;
        csv_add_record(csv, sample_columns, &sample);
    }
    Error error;
    CHECK_THAT(run_parse_meta(&summary.run, "meta", &error) &&
                   run_parse_samples(&summary.run, "samples", &error) &&
                   summary_make(&summary, &error),
               "%s", error.text);
    return summary;
}

TEST(verdicts_on_a_pair) {
    static const char gate[] = "fail_slower_percent,2\n";
    static const struct {
        Script script;
        PairVerdict verdict;
        bool gate_failed, is_loose;
    } examples[] = {
        {{gate, 1, 1.05, 0.002, STATUS_OK, 0, 0}, PAIR_SLOWER, true, false},
        {{"", 1, 1.05, 0.002, STATUS_OK, 0, 0}, PAIR_SLOWER, false, false},
        {{gate, 1, 0.95, 0.002, STATUS_OK, 0, 0}, PAIR_FASTER, false, false},
        {{gate, 1, 1.03, 0.01, STATUS_OK, 0, 0}, PAIR_SLOWER, false, false}, /* not beyond doubt */
        {{gate, 1, 1 + LAYOUT_BIAS / 2, 0, STATUS_OK, 0, 0}, PAIR_SAME, false, false},
        {{"", 1, 1.04, 0.02, STATUS_OK, 0, 0}, PAIR_SLOWER, false, false},
        {{"", 30, 1.04, 0.02, STATUS_OK, 0, 0}, PAIR_SAME, false, false}, /* one of many */
        {{"precision_percent,3.1\n", 1, 1, 0.02, STATUS_OK, 0, 0}, PAIR_SAME, false, false},
        {{"precision_percent,2.9\n", 1, 1, 0.02, STATUS_OK, 0, 0}, PAIR_SAME, false, true},
        {{gate, 1, 1, 0, STATUS_TIMEOUT, 0, 0}, PAIR_SLOWER, true, false},
        {{gate, 1, 1, 0, STATUS_CRASH, 0, 0}, PAIR_UNKNOWN, true, false},
        {{"older_than:new,old\n", 1, 1.05, 0.002, STATUS_OK, 0, 0}, PAIR_FASTER, false, false},
    };
    for (size_t i = 0; i < COUNT_OF(examples); i++) {
        Summary summary = scripted(examples[i].script);
        Pairs pairs = find_pairs(&summary);
        CHECK(pairs.count == 1);
        Comparison first = pairs.pairs[0].scenarios[0];
        CHECK_THAT(first.verdict == examples[i].verdict &&
                       pairs.gate_failed == examples[i].gate_failed &&
                       first.is_loose == examples[i].is_loose,
                   "example %zu", i);
        pairs_free(&pairs);
        summary_free(&summary);
    }
}

TEST(pairs_csv_has_each_scenario_and_their_geometric_mean) {
    Summary summary = scripted((Script){.meta = "", .scenarios = 2, .ratio = 4});
    Text csv = {0};
    pairs_csv(&summary, &csv);
    CHECK_TEXT(text_string(&csv),
               "old,new,workload,rows,cols,length,count,ratio,ratio_low,ratio_high,verdict\n"
               "old,new,w,5,5,2,10,4,4,4,slower\nold,new,w,5,5,3,10,1,1,1,no difference found\n"
               "old,new,all,,,,,2,2,2,slower\n");
    text_free(&csv);
    summary_free(&summary);
}

TEST(a_program_is_not_paired_with_a_solver) {
    Summary summary = scripted((Script){.meta = "program:new,x\n", .scenarios = 1, .ratio = 4});
    CHECK(find_pairs(&summary).count == 0);
    summary_free(&summary);
}

TEST(waiting_marks_a_run_and_a_high_mean_marks_a_contender) {
    Summary busy = scripted((Script){.meta = "", .scenarios = 2, .ratio = 1, .wall = 4});
    Summary spiky = scripted((Script){.meta = "", .scenarios = 2, .ratio = 1, .cpu = 2});
    CHECK(busy.disturbance.is_marked && !busy.disturbance.is_in_times &&
          !spiky.disturbance.is_marked);
    CHECK_NEAR(busy.disturbance.share, 0.75, 1e-9);
    CHECK(isnan(result_of(&busy, 0, 1)->mean_ns) && isnan(result_of(&spiky, 0, 0)->mean_ns));
    CHECK_NEAR(result_of(&spiky, 0, 1)->mean_ns, 11e4, 1e-9);
    summary_free(&busy);
    summary_free(&spiky);
}

TEST(the_tabletop_rule_is_per_board_and_its_csv_also_per_word) {
    Summary summary = scripted((Script){.meta = "rule,tabletop\n", .scenarios = 1, .ratio = 1});
    Text csv = {0};
    summary_csv(&summary, &csv);
    CHECK_TEXT(summary.unit, "board");
    CHECK_NEAR(result_of(&summary, 0, 0)->ns.value, 55e4, 1e-9);
    CHECK(strstr(text_string(&csv), "old,ok,10,55000,20000,90000,") &&
          strstr(csv.bytes, ",550000,\n"));
    text_free(&csv);
    summary_free(&summary);
}
