/* Time or steps along a sweep: the data for scripts/lines.gp. */
#include "base/embedded.h"
#include "charts.h"
#include "laws.h"
#include "phrases.h"

#include <math.h>

static Estimate point_of(const Result *result, Measure measure) {
    Estimate point = result->ns;
    if (measure == MEASURE_STEPS) point = (Estimate){result->steps_per_word, NAN, NAN};
    if (isnan(point.low)) point.low = point.high = point.value;
    return point;
}

static double place_of(const Summary *summary, const Sweep *sweep, size_t i) {
    return position_on(sweep->axis, &summary->scenarios[sweep->scenarios[i]]);
}

static Label size_title(const Summary *summary, const Sweep *sweep) {
    size_t auto_at = find_auto(summary);
    size_t first = sweep->scenarios[0], last = sweep->scenarios[sweep->count - 1];
    size_t small = fastest_in(summary, first, auto_at), large = fastest_in(summary, last, auto_at);
    Shape from = summary->scenarios[first].shape, to = summary->scenarios[last].shape;
    if (small == NOT_FOUND || large == NOT_FOUND || summary->contender_count == 1)
        return label("Time against board size, from %dx%d to %dx%d", from.rows, from.cols, to.rows,
                     to.cols);
    if (small == large)
        return label("%s is the fastest method at %dx%d and at %dx%d",
                     contender_label(summary, small).text, from.rows, from.cols, to.rows, to.cols);
    return label("%s is the fastest method at %dx%d, %s at %dx%d",
                 contender_label(summary, small).text, from.rows, from.cols,
                 contender_label(summary, large).text, to.rows, to.cols);
}

/* The law of the contender that grows most steeply. */
static Label length_title(const Summary *summary, const Sweep *sweep, Measure measure) {
    size_t steepest = NOT_FOUND;
    Fit law = {0};
    for (size_t contender = 0; contender < summary->contender_count; contender++) {
        Fit fit = fit_of(sweep, contender, measure);
        if (fit.model == MODEL_UNCLEAR) continue;
        if (steepest == NOT_FOUND || fit.model > law.model ||
            (fit.model == law.model && fit.parameter > law.parameter)) {
            steepest = contender;
            law = fit;
        }
    }
    const char *what = measure == MEASURE_TIME ? "Time" : "Work";
    if (steepest == NOT_FOUND) return label("%s against word length: no clear law", what);
    return label("%s for %s is %s", what, contender_label(summary, steepest).text,
                 fit_phrase(law, AXIS_LENGTH, measure).text);
}

/* Ticks at the swept sizes, thinned where they would collide. */
static void add_x_axis(const Summary *summary, const Sweep *sweep, Text *data) {
    double first = place_of(summary, sweep, 0), last = place_of(summary, sweep, sweep->count - 1);
    bool logarithmic = sweep->axis == AXIS_CELLS || last > 50 * first;
    double low = logarithmic ? log(first) : first, high = logarithmic ? log(last) : last;
    double span = fmax(high - low, 0.1), margin = span * (sweep->axis == AXIS_CELLS ? 0.08 : 0.04);
    text_printf(data, "%sset xrange [%.9g:%.9g]\nset xtics (",
                logarithmic ? "set logscale x\n" : "",
                logarithmic ? exp(low - margin) : low - margin,
                logarithmic ? exp(high + margin) : high + margin);
    double free_from = -INFINITY;
    for (size_t i = 0; i < sweep->count; i++) {
        Shape shape = summary->scenarios[sweep->scenarios[i]].shape;
        Label tick = sweep->axis == AXIS_LENGTH ? label("%zu", shape.length)
                                                : label("%dx%d", shape.rows, shape.cols);
        double x = place_of(summary, sweep, i), at = logarithmic ? log(x) : x;
        double half_width = span * 0.011 * (double)(string_width(tick.text) + 1);
        if (at - half_width < free_from) continue;
        text_printf(data, "%s'%s' %.0f", i ? ", " : "", tick.text, x);
        free_from = at + half_width;
    }
    text_printf(data, ")\nx_name = '%s'\n",
                sweep->axis == AXIS_LENGTH ? "letters in a word" : "board (rows x columns)");
}

/* Widens `range` to hold what it adds. */
static void add_points(const Summary *summary, const Sweep *sweep, Measure measure, Estimate *range,
                       Text *data) {
    Text time_outs = {0}, shown = {0};
    text_add(data, "$points << END\n");
    for (size_t contender = 0; contender < summary->contender_count; contender++) {
        size_t before = data->size + time_outs.size;
        for (size_t i = 0; i < sweep->count; i++) {
            const Result *result = result_of(summary, sweep->scenarios[i], contender);
            Estimate point = point_of(result, measure);
            double x = place_of(summary, sweep, i);
            if (point.value > 0) {
                text_printf(data, "%zu %.0f %g %g %g\n", contender + 1, x, point.value, point.low,
                            point.high);
            } else if (measure == MEASURE_TIME && result->bound_ns > 0) {
                text_printf(&time_outs, "%zu %.0f %g\n", contender + 1, x, result->bound_ns);
                point = (Estimate){NAN, result->bound_ns, 3 * result->bound_ns};
            } else {
                continue;
            }
            range->low = fmin(range->low, point.low);
            range->high = fmax(range->high, point.high);
        }
        if (data->size + time_outs.size > before) text_printf(&shown, " %zu", contender + 1);
    }
    text_printf(data, "END\n$time_outs << END\n%sEND\nhas_time_outs = %d\nshown = '%s'\n",
                text_string(&time_outs), time_outs.size > 0, text_string(&shown));
    text_free(&time_outs);
    text_free(&shown);
}

/* An exponential law is drawn on past its points, to the top of the chart. */
static void add_laws(const Summary *summary, const Sweep *sweep, Measure measure, Text *data) {
    enum { PIECES = 40 };
    text_add(data, "$laws << END\n");
    size_t before = data->size;
    for (size_t contender = 0; sweep->axis == AXIS_LENGTH && contender < summary->contender_count;
         contender++) {
        Fit fit = fit_of(sweep, contender, measure);
        if (fit.model == MODEL_UNCLEAR) continue;
        double to =
            fit.model == MODEL_EXPONENTIAL ? place_of(summary, sweep, sweep->count - 1) : fit.to;
        for (int piece = 0; piece <= PIECES; piece++) {
            double x = fit.from * pow(to / fit.from, (double)piece / PIECES), y = fit_at(fit, x);
            if (y > 0 && y < 1e30) text_printf(data, "%zu %g %g\n", contender + 1, x, y);
        }
    }
    text_printf(data, "END\nhas_laws = %d\n", data->size > before);
}

bool sweep_chart(const Summary *summary, const Sweep *sweep, Measure measure, Chart *chart) {
    bool by_length = sweep->axis == AXIS_LENGTH, timed = measure == MEASURE_TIME;
    const Scenario *scenario = &summary->scenarios[sweep->scenarios[0]];
    *chart = (Chart){
        .name = label("%s-by-%s-%.40s", timed ? "time" : "steps", by_length ? "length" : "size",
                      scenario->workload),
        .title = by_length ? length_title(summary, sweep, measure) : size_title(summary, sweep),
        .subtitle = label("%s; %s", sweep_label(summary, sweep).text,
                          timed ? "95% intervals" : "exact counts; zeros are not drawn"),
        .height = 440,
        .script = embedded_lines_gp};
    Text *data = &chart->data;
    Estimate range = {NAN, INFINITY, 0};
    gnuplot_contenders(data, summary, 9);
    add_points(summary, sweep, measure, &range, data);
    if (range.high == 0) {
        text_free(data);
        return false;
    }
    bool has_budget = by_length && timed && is_judges_board(scenario->shape) &&
                      range.high > JUDGE_NS_PER_WORD / 1e4;
    if (has_budget) {
        range.high = fmax(range.high, JUDGE_NS_PER_WORD);
        chart->subtitle = label("%s; the limit is 10 s over 500 words", chart->subtitle.text);
    }
    text_printf(data, "budget = %g\ny_name = '%s a word (log scale)'\n",
                has_budget ? JUDGE_NS_PER_WORD : 0, timed ? "time" : "steps");
    add_laws(summary, sweep, measure, data);
    add_x_axis(summary, sweep, data);
    gnuplot_log_axis(data, "y", range.low, range.high, measure, 12);
    return true;
}
