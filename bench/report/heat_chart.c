/* Solver by workload: the data for scripts/heat.gp. */
#include "base/embedded.h"
#include "base/memory.h"
#include "charts.h"
#include "phrases.h"

#include <math.h>
#include <stdlib.h>

enum { FEW_ROWS = 12, MOST_ROWS = 40, ROW_HEIGHT = 40 };

/* Of a large run's sweeps, only the judge's size and the largest board or word are rows. */
static size_t choose_rows(const Summary *summary, size_t rows[MOST_ROWS]) {
    bool *hidden = allocate(summary->scenario_count, sizeof *hidden);
    for (size_t i = 0; summary->scenario_count > FEW_ROWS && i < summary->sweep_count; i++)
        for (size_t j = 0; j + 1 < summary->sweeps[i].count; j++)
            hidden[summary->sweeps[i].scenarios[j]] = true;
    size_t count = 0;
    for (size_t scenario = 0; scenario < summary->scenario_count && count < MOST_ROWS; scenario++) {
        Shape shape = summary->scenarios[scenario].shape;
        bool judges = is_judges_board(shape) && shape.length == JUDGE_LENGTH;
        if ((judges || !hidden[scenario]) && fastest_in(summary, scenario, NOT_FOUND) != NOT_FOUND)
            rows[count++] = scenario;
    }
    free(hidden);
    return count;
}

/* From pale yellow at 1x to dark red at a million: lightness alone carries the order. */
static unsigned heat_colour(double times) {
    static const double stops[][3] = {
        {255, 255, 224}, {254, 217, 118}, {253, 141, 60}, {200, 30, 30}, {103, 0, 31}};
    double place = 4 * pow(fmin(1, fmax(0, log10(times) / 6)), 0.7);
    size_t stop = place >= 3 ? 3 : (size_t)place;
    unsigned colour = 0;
    for (size_t i = 0; i < 3; i++)
        colour = colour << 8 |
                 (unsigned)lround(stops[stop][i] +
                                  (place - (double)stop) * (stops[stop + 1][i] - stops[stop][i]));
    return colour;
}

static void add_square(const Result *result, const Result *best, size_t row, size_t column,
                       Text *data) {
    static const char *const absent[] = {
        [STATUS_OK] = "not run",          [STATUS_SKIPPED] = "skipped",
        [STATUS_UNSUPPORTED] = "too big", [STATUS_TIMEOUT] = "timeout",
        [STATUS_CRASH] = "crash",         [STATUS_WRONG] = "wrong"};
    double times =
        has_time(result) ? fmax(1, slowdown(result, best)) : result->bound_ns / best->ns.value;
    bool known = times >= 1;
    Label text = known ? label("%s%s×", has_time(result) ? "" : ">", compact_label(times).text)
                       : label("%s", absent[result->status]);
    text_printf(data, "%zu %zu %u %u \"%s\"\n", column + 1, row + 1,
                known ? heat_colour(times) : 0xE4E4E4U, times > 2000 ? 0xFFFFFFU : 0x111111U,
                text.text);
}

bool heat_chart(const Summary *summary, Chart *chart) {
    size_t rows[MOST_ROWS], count = choose_rows(summary, rows), worst_contender = 0;
    if (count == 0 || summary->contender_count < 2) return false;
    *chart = (Chart){.name = label("heat-map"),
                     .subtitle = label("time over the fastest in the row; board, letters × words"),
                     .height = 30 + ROW_HEIGHT * (int)count,
                     .script = embedded_heat_gp};
    Text *data = &chart->data;
    gnuplot_contenders(data, summary,
                       summary->contender_count < 8 ? 50 / summary->contender_count : 6);
    text_printf(data, "rows = %zu\narray workload[rows]\narray shape[rows]\n", count);
    for (size_t row = 0; row < count; row++) {
        const Scenario *scenario = &summary->scenarios[rows[row]];
        gnuplot_item(data, "workload", row, shortened(scenario->workload, 16).text);
        gnuplot_item(data, "shape", row,
                     label("%dx%d, %zu × %zu", scenario->shape.rows, scenario->shape.cols,
                           scenario->shape.length, scenario->shape.count)
                         .text);
    }
    double worst = 1;
    text_add(data, "$squares << END\n");
    for (size_t row = 0; row < count; row++) {
        size_t scenario = rows[row];
        const Result *best = result_of(summary, scenario, fastest_in(summary, scenario, NOT_FOUND));
        for (size_t contender = 0; contender < summary->contender_count; contender++) {
            const Result *result = result_of(summary, scenario, contender);
            add_square(result, best, row, contender, data);
            if (slowdown(result, best) > worst)
                worst = slowdown(result, best), worst_contender = contender;
        }
    }
    text_add(data, "END\n");
    chart->title = worst < 1.1 ? label("Every finished time is within 10%% of its row's best")
                               : label("%s takes up to %s× as long as the winner",
                                       contender_label(summary, worst_contender).text,
                                       rounded_label(worst).text);
    return true;
}
