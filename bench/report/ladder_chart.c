/* From the slowest solver to the fastest on the all-A board: the data for scripts/ladder.gp. */
#include "base/embedded.h"
#include "base/memory.h"
#include "charts.h"
#include "phrases.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    size_t contender;
    const Result *result;
} Rung;

static bool is_all_a(const Scenario *scenario) {
    return strcmp(scenario->workload, "all-a") == 0;
}

/* The judge's worst case if the run has it, else the last all-a scenario with a time. */
static const Shape *ladder_shape(const Summary *summary) {
    const Shape *chosen = NULL;
    for (size_t scenario = 0; scenario < summary->scenario_count; scenario++) {
        if (!is_all_a(&summary->scenarios[scenario]) ||
            fastest_in(summary, scenario, NOT_FOUND) == NOT_FOUND)
            continue;
        chosen = &summary->scenarios[scenario].shape;
        if (is_judges_board(*chosen) && chosen->length == JUDGE_LENGTH) break;
    }
    return chosen;
}

/* The contender's time on the largest batch of that word that it finished. */
static const Result *rung_result(const Summary *summary, const Shape *shape, size_t contender) {
    const Result *chosen = NULL;
    for (size_t scenario = 0; scenario < summary->scenario_count; scenario++) {
        const Result *result = result_of(summary, scenario, contender);
        Shape at = result->scenario.shape;
        if (has_time(result) && is_all_a(&result->scenario) && at.rows == shape->rows &&
            at.cols == shape->cols && at.length == shape->length &&
            (!chosen || at.count > chosen->scenario.shape.count))
            chosen = result;
    }
    return chosen;
}

static int slowest_first(const void *a, const void *b) {
    const Rung *x = a, *y = b;
    double gap = y->result->ns.value - x->result->ns.value;
    return gap != 0 ? (gap > 0) - (gap < 0)
                    : (x->contender > y->contender) - (x->contender < y->contender);
}

static void describe(const Summary *summary, const Shape *shape, const Rung *rungs, size_t count,
                     Chart *chart) {
    const Result *top = rungs[0].result, *bottom = rungs[count - 1].result;
    *chart =
        (Chart){.name = label("ladder"),
                .title = label("From %s to %s: %s× faster on the all-A board",
                               contender_label(summary, rungs[0].contender).text,
                               contender_label(summary, rungs[count - 1].contender).text,
                               rounded_label(top->ns.value / bottom->ns.value).text),
                .subtitle = label("%dx%d, %zu letters; each at the largest batch that it finished",
                                  shape->rows, shape->cols, shape->length),
                .height = 64 + 44 * (int)count,
                .script = embedded_ladder_gp};
    Text *data = &chart->data;
    gnuplot_contenders(data, summary, 12);
    gnuplot_log_axis(data, "x", bottom->ns.value / 1.5, top->ns.value, MEASURE_TIME, 6);
    text_printf(data, "rungs = %zu\n$rungs << END\n", count);
    for (size_t i = 0; i < count; i++)
        text_printf(data, "%zu %zu %g \"%s\" \"%s\"\n", i + 1, rungs[i].contender + 1,
                    rungs[i].result->ns.value, time_phrase(rungs[i].result).text,
                    plural((double)rungs[i].result->scenario.shape.count, "word").text);
    text_add(data, "END\n");
}

bool ladder_chart(const Summary *summary, Chart *chart) {
    const Shape *shape = ladder_shape(summary);
    Rung *rungs = allocate(summary->contender_count, sizeof *rungs);
    size_t count = 0;
    for (size_t contender = 0; shape && contender < summary->contender_count; contender++) {
        rungs[count] = (Rung){contender, rung_result(summary, shape, contender)};
        count += rungs[count].result && contender != find_auto(summary);
    }
    qsort(rungs, count, sizeof *rungs, slowest_first);
    if (count > 1) describe(summary, shape, rungs, count, chart);
    free(rungs);
    return count > 1;
}
