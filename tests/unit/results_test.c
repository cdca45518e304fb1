/* From samples to results and changes, on runs made up here. */
#include "analysis/analysis.h"
#include "analysis/comparison.h"
#include "analysis/findings.h"
#include "analysis/growth_law.h"
#include "analysis/summary.h"
#include "analysis/sweeps.h"
#include "base/error.h"
#include "base/label.h"
#include "base/text.h"
#include "boggle.h"
#include "runfolder/csv_write.h"
#include "runfolder/load.h"
#include "runfolder/normalise.h"
#include "runfolder/run.h"
#include "runfolder/sample.h"
#include "script.h"
#include "stats/fit.h"
#include "stats/statistics.h"
#include "test.h"

#include <math.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    double slowdown, gauge, steps;
    Status status;
} Tweak;

/* In each round the machine is at a different speed, and "fast" is exactly four times faster. */
static Analysis made_up_run(Tweak tweak) {
    Analysis analysis = {0};
    Run *run = &analysis.summary.run;
    Text *csv = &run->sample_bytes;
    csv_add_header(csv, sample_columns);
    for (size_t i = 0; i < (size_t)5 * 12 * 2; i++) {
        bool fast = i % 2, tweaked = fast && i < 24;
        Sample sample = blank_sample();
        sample.scenario = (Scenario){" =w, \"x\" ", {5, 5, 2 + i / 24, 10}};
        sample.solver = fast ? "fast" : "slow";
        sample.round = 12 - i / 2 % 12;
        sample.words = 100;
        sample.status = tweaked ? tweak.status : STATUS_OK;
        sample.ns_per_word = (fast ? 100 : 400) * (1 + 0.004 * (double)sample.round) *
                             (tweaked ? tweak.slowdown : 1);
        sample.gauge_ns = 1000 * (tweaked ? tweak.gauge : 1);
        sample.steps = sample.round == 1 ? 500 + (tweaked ? tweak.steps : 0) : NAN;
        csv_add_record(csv, sample_columns, &sample);
    }
    Error error;
    CHECK_THAT(run_parse_samples(run, "samples", &error), "%s", error.text);
    script_end(&analysis, "baseline,slow\n");
    return analysis;
}

static const Tweak untouched = {1, 1, 0, STATUS_OK};

TEST(speedups_are_paired_by_round) {
    Analysis analysis = made_up_run(untouched);
    const Result *fast =
        result_of(&analysis.summary, 0, find_contender(&analysis.summary.run, "fast"));
    CHECK(analysis.summary.scenario_count == 5 && analysis.sweeps.count == 1 && fast->rounds == 12);
    CHECK_TEXT(fast->scenario.workload, " =w, \"x\" ");
    CHECK_NEAR(fast->ns.value, 102.6, 1e-9);
    CHECK_NEAR(fast->ns.low, 101.688, 1e-5);
    CHECK_NEAR(fast->ns.high, 102.6 * 102.6 / 101.688, 1e-5);
    CHECK_NEAR(fast->against_baseline.ratio.low, 0.25, 1e-9);
    CHECK_NEAR(fast->against_baseline.ratio.high, 0.25, 1e-9);
    CHECK(fast->steps_per_unit == 5);
    analysis_free(&analysis);
}

TEST(a_time_out_is_only_a_bound) {
    Analysis analysis = made_up_run((Tweak){1, 1, 0, STATUS_TIMEOUT});
    size_t contender = find_contender(&analysis.summary.run, "fast");
    const Result *fast = result_of(&analysis.summary, 0, contender);
    CHECK(isnan(fast->ns.value) && isnan(fast->against_baseline.ratio.value) &&
          fast->bound_ns == 3e7);
    CHECK(analysis.sweeps.sweeps[0].growths[contender].fits[MEASURE_TIME].from == 3);
    analysis_free(&analysis);
}

TEST(a_file_cut_at_any_byte_gives_its_whole_rows) {
    Text whole = {0};
    csv_add_header(&whole, sample_columns);
    size_t header = whole.size;
    Sample sample = blank_sample();
    sample.scenario = (Scenario){"a,b", {5, 5, 10, 1}};
    sample.solver = "dp";
    sample.round = sample.words = 1;
    sample.ns_per_word = 1234.5;
    sample.note = "a \"note\", quoted";
    for (int i = 0; i < 2; i++) csv_add_record(&whole, sample_columns, &sample);
    for (size_t size = header; size <= whole.size; size++) {
        Run run = {0};
        Error error;
        text_append(&run.sample_bytes, whole.bytes, size);
        CHECK_THAT(run_parse_samples(&run, "samples", &error), "at %zu: %s", size, error.text);
        CHECK(run.sample_count >= 2 * (size - header) / (whole.size - header));
        for (size_t i = 0; i < run.sample_count; i++) CHECK(run.samples[i].ns_per_word == 1234.5);
        run_free(&run);
    }
    text_free(&whole);
}

TEST(labels) {
    CHECK_TEXT(time_label(2.204).text, "2.20 ns");
    CHECK_TEXT(time_label(999.7).text, "1.00 µs");
    CHECK_TEXT(time_label(4.5e8).text, "450 ms");
    CHECK_TEXT(time_label(1.8e13).text, "5.00 hours");
    CHECK_TEXT(rounded_label(345485).text, "345,000");
    CHECK_TEXT(rounded_label(9.999).text, "10.0");
    CHECK_TEXT(rounded_label(0).text, "0");
    CHECK_TEXT(compact_label(345485).text, "350k");
    CHECK_TEXT(compact_label(999).text, "1.0k");
    CHECK_TEXT(count_label((boggle_count){77734153, 0}).text, "77,734,153");
    CHECK_TEXT(count_label((boggle_count){UINT64_C(1) << 62, 38}).text, "about 1.3e+30");
    CHECK_TEXT(shortened("añbñcñ", 4).text, "añb…");
    char odd[] = "a\033b\xC3\xA9\xFF\xC0\x80\n";
    CHECK_TEXT(make_printable(odd), "a?b\xC3\xA9????");
}

TEST(no_text_starts_as_a_spreadsheet_formula) {
    for (const char *start = "=+-@"; *start; start++) {
        Text csv = {0};
        csv_add_text(&csv, label("%cA1", *start).text);
        CHECK_TEXT(text_string(&csv), label("'%cA1", *start).text);
        text_free(&csv);
    }
}
