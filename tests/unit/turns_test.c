/* The choice of a core, and what is made of the rounds. */
#include "analysis/analysis.h"
#include "analysis/comparison.h"
#include "analysis/findings.h"
#include "analysis/pairs.h"
#include "analysis/summary.h"
#include "base/label.h"
#include "base/memory.h"
#include "contenders/protocol.h"
#include "problem/input.h"
#include "process/cores.h"
#include "script.h"
#include "stats/statistics.h"
#include "test.h"

#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

TEST(a_performance_core_is_chosen_before_a_more_idle_efficiency_core) {
    CoreState cores[] = {{4, 5000}, {2, 5000}, {3, 4800}, {4, 0}, {4, 3800}, {4, 3800}};
    CHECK(choose_core(cores, 6, ANY_CORE) == 2);
    CHECK(choose_core(cores, 6, 0) == 0);
    CHECK(choose_core(cores, 6, 1) == 2 && choose_core(cores, 6, 4) == 2);
    CHECK(choose_core(cores + 3, 3, ANY_CORE) == 2 &&
          choose_core(cores + 3, 1, ANY_CORE) == ANY_CORE);
}

/* In a stored run, naive may have only the first three rounds. */
TEST(a_time_is_the_mean_of_its_samples_and_a_ratio_is_the_quotient_of_two_times) {
    static const char *const methods[] = {"", "method,turns\n", "method,totals\n"};
    for (size_t i = 0; i < COUNT_OF(methods); i++) {
        Analysis analysis = {0};
        for (size_t round = 1; round <= 9; round++) {
            script_sample(&analysis, "dp", (Shape){5, 5, 10, 1}, round, round <= 3 ? 40 : 10);
            if (round <= 3) script_sample(&analysis, "naive", (Shape){5, 5, 10, 1}, round, 2000);
        }
        script_end(&analysis, methods[i]);
        const Result *results = analysis.summary.results;
        CHECK_NEAR(results[0].ns.value, 20, 1e-9);
        CHECK_NEAR(results[1].ns.value, 2000, 1e-9);
        CHECK_NEAR(compare_results(&analysis.summary, &results[1], results).ratio.value, 100, 1e-9);
        analysis_free(&analysis);
    }
}

/* Where the ratio moves alike in all scenarios of a round, more scenarios add no certainty. */
TEST(a_mean_over_scenarios_is_as_uncertain_as_its_rounds) {
    Analysis analysis = {0};
    for (size_t i = 0; i < 80; i++) {
        Shape shape = {5, 5, 1 + i / 8, 1};
        script_sample(&analysis, "a", shape, 1 + i % 8, 100);
        script_sample(&analysis, "b", shape, 1 + i % 8, i % 2 ? 210 : 190);
    }
    script_end(&analysis, "paired,yes\n");
    const Pair *pair = analysis.pairs.pairs;
    CHECK_NEAR(pair->overall.comparison.ratio.high, pair->scenarios[0].comparison.ratio.high, 1e-9);
    CHECK(pair->overall.comparison.ratio.high > 2.1);
    analysis_free(&analysis);
}

TEST(a_survey_corrects_its_intervals_by_how_few_differ) {
    static const struct {
        const char *meta;
        double ns, share;
    } examples[] = {{"method,turns\n", 200, 0.75},
                    {"method,turns\n", 100, 0.25},
                    {"method,turns\npaired,yes\n", 200, 0.25},
                    {"", 200, 0.75}};
    for (size_t i = 0; i < COUNT_OF(examples); i++) {
        double ns = examples[i].ns;
        Analysis analysis =
            SCRIPTED(examples[i].meta, {"a", 100}, {"b", ns}, {"c", ns}, {"d", ns}, {"e", 100});
        CHECK_NEAR(analysis.summary.miss_chance, 0.05 * examples[i].share, 1e-9);
        CHECK_NEAR(analysis.summary.overall_miss_chance, 0.05 / 4, 1e-9);
        analysis_free(&analysis);
    }
}
