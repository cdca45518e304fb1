#include "heat_chart.h"

#include "analysis/comparison.h"
#include "analysis/ranking.h"
#include "analysis/summary.h"
#include "analysis/sweeps.h"
#include "base/label.h"
#include "base/memory.h"
#include "base/text.h"
#include "chart_data.h"
#include "charts.h"
#include "problem/input.h"
#include "runfolder/run.h"
#include "runfolder/sample.h"
#include "stats/statistics.h"

#include <math.h>
#include <stdlib.h>

enum { FEW_ROWS = 12, MOST_ROWS = 40, ROW_HEIGHT = 24, COLUMN_WIDTH = 68 };

/* Of a large run's sweeps, only the ranked size and the largest are rows. */
static size_t choose_rows(const Analysis *analysis, size_t rows[MOST_ROWS]) {
    const Summary *summary = &analysis->summary;
    const Sweep *sweeps = analysis->sweeps.sweeps;
    bool *hidden = allocate(summary->scenario_count, sizeof *hidden);
    for (size_t i = 0; summary->scenario_count > FEW_ROWS && i < analysis->sweeps.count; i++)
        for (size_t j = 0; j + 1 < sweeps[i].count; j++) hidden[sweeps[i].scenarios[j]] = true;
    size_t count = 0;
    for (size_t scenario = 0; scenario < summary->scenario_count && count < MOST_ROWS; scenario++) {
        const Contest *contest = &analysis->ranking.contests[scenario];
        bool is_usual = contest->is_ranked && analysis->ranking.size.count > 0;
        if ((is_usual || !hidden[scenario]) && contest->fastest != NOT_FOUND)
            rows[count++] = scenario;
    }
    free(hidden);
    return count;
}

static void add_square(const Result *result, Status status, double times, size_t row, size_t column,
                       Text *data) {
    const char *absent = status == STATUS_UNSUPPORTED ? "too big" : status_names[status];
    Label text = times >= 1 ? label("%s%s×", has_time(result) ? "" : ">", compact_label(times).text)
                            : label("%s", status == STATUS_OK ? "not run" : absent);
    text_printf(data, "%zu %zu", column + 1, row + 1);
    gnuplot_heat(data, times);
    text_printf(data, " \"%s\"\n", text.text);
}

/* Returns the width that they need, in pixels. */
static int add_row_labels(const Summary *summary, const size_t *rows, size_t count, Text *data) {
    size_t widest = 0;
    text_printf(data, "rows = %zu\narray scenario[rows]\n", count);
    for (size_t row = 0; row < count; row++) {
        const Scenario *scenario = &summary->scenarios[rows[row]];
        Shape shape = scenario->shape;
        Label name = label("%s %dx%d, %zu × %zu", name_within(scenario->workload, 16).text,
                           shape.rows, shape.cols, shape.length, shape.count);
        gnuplot_item(data, "scenario", row, name.text);
        if (string_width(name.text) > widest) widest = string_width(name.text);
    }
    return (int)widest * CHARACTER_WIDTH;
}

/* It names the darkest square, in that square's own figure. */
static Label heat_title(const Summary *summary, const Result *darkest, double times) {
    if (!darkest || summary->first_program != NOT_FOUND)
        return label("Each time divided by the fastest in its row");
    return label("%s can take %s%s× as long as the fastest",
                 name_within(darkest->who->name, 30).text, has_time(darkest) ? "" : "over ",
                 compact_label(times).text);
}

bool heat_chart(const Analysis *analysis, Chart *chart) {
    const Summary *summary = &analysis->summary;
    size_t rows[MOST_ROWS], count = choose_rows(analysis, rows);
    if (count == 0) return false;
    *chart = (Chart){.name = label("heat-map"),
                     .topic = TOPIC_FASTER,
                     .note = label("time divided by the row's least; 10 × 1 is 10 letters, 1 word"),
                     .script = embedded_heat_gp};
    Text *data = &chart->data;
    int left = 12 + add_row_labels(summary, rows, count, data),
        slant = gnuplot_contenders(data, &summary->run) / 2; /* the height of the columns' names */
    chart->width =
        (int)fmax(CHART_WIDTH, left + COLUMN_WIDTH * (int)summary->contender_count + slant);
    chart->height = chart->slide_height = slant + 20 + ROW_HEIGHT * (int)count;
    const Result *darkest = NULL;
    double most = 1;
    text_printf(data, "left_edge = %d\nslant = %d\n$squares << END\n", left, slant);
    for (size_t row = 0; row < count; row++) {
        const Result *results = result_of(summary, rows[row], 0);
        double least = results[analysis->ranking.contests[rows[row]].fastest].ns.value;
        for (size_t contender = 0; contender < summary->contender_count; contender++) {
            const Result *result = &results[contender];
            bool is_wrong = summary->is_wrong[contender]; /* so its speed means nothing */
            double times = is_wrong ? NAN : time_or_bound(result) / least;
            add_square(result, is_wrong ? STATUS_WRONG : result->status, times, row, contender,
                       data);
            if (times > most && result->against_fastest.verdict == SLOWER) {
                most = times;
                darkest = result;
            }
        }
    }
    text_add(data, "END\n");
    chart->title = heat_title(summary, darkest, most);
    return true;
}
