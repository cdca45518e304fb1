/* Solver by workload: the data for scripts/heat.gp. */
#include "base/memory.h"
#include "charts.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { FEW_ROWS = 12, MOST_ROWS = 40, ROW_HEIGHT = 40, SLIDE_ROW_HEIGHT = 21, COLUMN_WIDTH = 68 };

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

/* Its time over the best; a lower bound after a time-out; else NAN. */
static double times_best(const Result *result) {
    double ratio = ratio_or_bound(result->against_fastest);
    return has_time(result) ? fmax(1, ratio) : ratio;
}

static void add_square(const Result *result, double times, size_t row, size_t column, Text *data) {
    static const char *const absent[] = {
        [STATUS_OK] = "not run",          [STATUS_SKIPPED] = "skipped",
        [STATUS_UNSUPPORTED] = "too big", [STATUS_TIMEOUT] = "timeout",
        [STATUS_CRASH] = "crash",         [STATUS_WRONG] = "wrong"};
    Label text = times >= 1 ? label("%s%s×", has_time(result) ? "" : ">", compact_label(times).text)
                            : label("%s", absent[result->status]);
    text_printf(data, "%zu %zu", column + 1, row + 1);
    gnuplot_heat(data, times);
    text_printf(data, " \"%s\"\n", text.text);
}

/* Also widens `widths`, in pixels, to hold each of the two. */
static void add_two_lines(const Label lines[2], const char *first, const char *second, size_t index,
                          int widths[2], Text *data) {
    for (size_t i = 0; i < 2; i++) {
        int width = (int)string_width(lines[i].text) * (CHARACTER_WIDTH - 1);
        gnuplot_item(data, i ? second : first, index, lines[i].text);
        if (width > widths[i]) widths[i] = width;
    }
}

static void add_row_labels(const Summary *summary, const size_t *rows, size_t count, int widths[2],
                           Text *data) {
    text_printf(data, "rows = %zu\narray workload[rows]\narray shape[rows]\n", count);
    for (size_t row = 0; row < count; row++) {
        const Scenario *scenario = &summary->scenarios[rows[row]];
        Label lines[] = {shortened(scenario->workload, 16),
                         label("%dx%d, %zu × %zu", scenario->shape.rows, scenario->shape.cols,
                               scenario->shape.length, scenario->shape.count)};
        add_two_lines(lines, "workload", "shape", row, widths, data);
    }
}

/* A long name breaks before an @, or else after a hyphen. Returns the width that a column needs. */
static int add_column_labels(const Summary *summary, Text *data) {
    enum { FITTING = 7 };
    size_t count = summary->contender_count;
    int widths[2] = {COLUMN_WIDTH, COLUMN_WIDTH};
    text_printf(data, "columns = %zu\narray upper[columns]\narray lower[columns]\n", count);
    for (size_t i = 0; i < count; i++) {
        Label name = contender_label_within(&summary->run.contenders[i], 24);
        const char *at = strchr(name.text, '@'), *hyphen = strchr(name.text, '-');
        const char *rest = string_width(name.text) <= FITTING ? name.text
                           : at                               ? at
                           : hyphen                           ? hyphen + 1
                                                              : name.text;
        Label lines[] = {label("%.*s", (int)(rest - name.text), name.text), label("%s", rest)};
        add_two_lines(lines, "upper", "lower", i, widths, data);
    }
    return (int)fmax(widths[0], widths[1]);
}

/* It names the darkest square, in that square's own figure. */
static Label heat_title(const Summary *summary, const Result *darkest, double times) {
    if (!darkest || summary->first_program != NOT_FOUND)
        return label("Each time divided by the fastest in its row");
    return label("%s can take %s%s× as long as the fastest", shortened(darkest->who->name, 30).text,
                 has_time(darkest) ? "" : "over ", compact_label(times).text);
}

bool heat_chart(const Analysis *analysis, Chart *chart) {
    const Summary *summary = &analysis->summary;
    size_t rows[MOST_ROWS], count = choose_rows(analysis, rows);
    if (count == 0 || summary->contender_count < 2) return false;
    *chart = (Chart){.name = label("heat-map"),
                     .topic = TOPIC_FASTER,
                     .subtitle = label(
                         "each time divided by its row's fastest; 10 × 1 means 10 letters, 1 word"),
                     .height = 44 + ROW_HEIGHT * (int)count,
                     .slide_height = 44 + SLIDE_ROW_HEIGHT * (int)count,
                     .script = embedded_heat_gp};
    Text *data = &chart->data;
    /* A row's two labels are one above the other, but on a slide they are side by side. */
    int widths[2] = {0, 0};
    add_row_labels(summary, rows, count, widths, data);
    int left = 20 + (int)fmax(widths[0], widths[1]), slide_left = 20 + widths[0] + widths[1];
    int squares = 8 + add_column_labels(summary, data) * (int)summary->contender_count;
    chart->width = (int)fmax(CHART_WIDTH, left + squares);
    chart->slide_width = (int)fmax(CHART_WIDTH, slide_left + squares);
    const Result *darkest = NULL;
    double most = 1;
    text_printf(data, "left_edge = slide ? %d : %d\n$squares << END\n", slide_left, left);
    for (size_t row = 0; row < count; row++) {
        for (size_t contender = 0; contender < summary->contender_count; contender++) {
            const Result *result = result_of(summary, rows[row], contender);
            double times = times_best(result);
            add_square(result, times, row, contender, data);
            if (times > most && result->against_fastest.verdict == SLOWER)
                most = times, darkest = result;
        }
    }
    text_add(data, "END\n");
    chart->title = heat_title(summary, darkest, most);
    return true;
}
