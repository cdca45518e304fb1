#include "sweep_chart.h"

#include "analysis/comparison.h"
#include "analysis/ranking.h"
#include "analysis/summary.h"
#include "base/label.h"
#include "base/text.h"
#include "chart_data.h"
#include "charts.h"
#include "problem/rule.h"
#include "report/growth_phrases.h"
#include "report/phrases.h"
#include "report/scales.h"
#include "runfolder/run.h"
#include "runfolder/sample.h"
#include "stats/fit.h"
#include "stats/statistics.h"

#include <math.h>
#include <stddef.h>
#include <string.h>

static Estimate point_of(const Result *result, Measure measure) {
    return measure == MEASURE_TIME ? result->ns : (Estimate){result->steps_per_unit, NAN, NAN};
}

static Label name_of(const Analysis *analysis, size_t contender) {
    return contender_label(&analysis->summary.run.contenders[contender]);
}

static bool is_of_lesson(const Analysis *analysis, const Sweep *sweep) {
    return sweep->axis == analysis->sweeps.main_axis && analysis->headline != NOT_FOUND;
}

/* Who wins at each end, where that is clear. */
static Label winners_title(const Analysis *analysis, const Sweep *sweep) {
    const Summary *summary = &analysis->summary;
    const Contest *contests = analysis->ranking.contests;
    size_t small = contests[sweep->scenarios[0]].winner,
           large = contests[sweep->scenarios[sweep->count - 1]].winner;
    Label from = size_phrase(sweep->axis, &summary->scenarios[sweep->scenarios[0]]),
          to = size_phrase(sweep->axis, &summary->scenarios[sweep->scenarios[sweep->count - 1]]);
    if (large == NOT_FOUND || summary->first_program != NOT_FOUND)
        return label("Time by %s, from %s to %s", axes[sweep->axis].phrase, from.text, to.text);
    const char *aside = analysis->ranking.automatic == NOT_FOUND ? "" : " (auto aside)";
    Label name = name_of(analysis, large);
    if (small == NOT_FOUND) return label("%s wins at %s%s", name.text, to.text, aside);
    if (small == large)
        return label("%s wins at %s and at %s%s", name.text, from.text, to.text, aside);
    return label("%s wins at %s, %s at %s%s", name_of(analysis, small).text, from.text, name.text,
                 to.text, aside);
}

/* The one that a title speaks of: the headline's, or else the largest that the lesson's pair
 * finished, or else the largest. */
static size_t title_scenario(const Analysis *analysis, const Sweep *sweep) {
    size_t chosen = sweep->scenarios[sweep->count - 1];
    for (size_t i = 0; i < sweep->count; i++) {
        if (sweep->scenarios[i] == analysis->headline) return analysis->headline;
        if (!isnan(analysis->improvements[sweep->scenarios[i]].ratio.value))
            chosen = sweep->scenarios[i];
    }
    return chosen;
}

static Label time_title(const Analysis *analysis, const Sweep *sweep) {
    if (sweep->axis != AXIS_LENGTH || !is_of_lesson(analysis, sweep))
        return winners_title(analysis, sweep);
    size_t scenario = title_scenario(analysis, sweep);
    if (analysis->improvements[scenario].verdict != FASTER)
        return label("Time by %s", axes[sweep->axis].phrase);
    Label size = size_phrase(sweep->axis, &analysis->summary.scenarios[scenario]);
    const ContenderInfo *improved = &analysis->summary.run.contenders[analysis->improved],
                        *plain = &analysis->summary.run.contenders[analysis->plain];
    return label("At %s, %s is %s than %s", size.text, name_beside(improved, plain).text,
                 change_phrase(analysis->improvements[scenario]).text,
                 name_beside(plain, improved).text);
}

/* The law of the contender that grows most steeply. */
static Label steps_title(const Analysis *analysis, const Sweep *sweep) {
    size_t steepest = sweep->steepest;
    if (steepest == NOT_FOUND) return label("Steps by %s", axes[sweep->axis].phrase);
    return label("Steps of %s: %s", name_of(analysis, steepest).text,
                 law_phrase(&sweep->growths[steepest], sweep->axis, MEASURE_STEPS).text);
}

/* Ticks at the swept sizes. They are thinned from the right, since a title speaks of the last. */
static void add_x_axis(const Summary *summary, const Sweep *sweep, Text *data) {
    const double character_share = 0.024; /* of the axis */
    double first = sweep_position(summary, sweep, 0),
           last = sweep_position(summary, sweep, sweep->count - 1);
    double factor = fmax(1.01, pow(last / first, 0.08)), margin = 0.04 * (last - first);
    if (is_log_sweep(summary, sweep))
        text_printf(data, "set logscale x\nset xrange [%.9g:%.9g]\n", first / factor,
                    last * factor);
    else
        text_printf(data, "set xrange [%.9g:%.9g]\n", first - margin, last + margin);
    text_add(data, "set xtics (");
    double free_to = INFINITY;
    for (size_t i = sweep->count; i-- > 0;) {
        Label tick = sweep_tick(summary, sweep, i);
        double at = sweep_share(summary, sweep, i),
               half_width = character_share * (double)(string_width(tick.text) + 1) / 2;
        if (at + half_width > free_to) continue;
        text_printf(data, "%s'%s' %.0f", i + 1 < sweep->count ? ", " : "", tick.text,
                    sweep_position(summary, sweep, i));
        free_to = at - half_width;
    }
    text_printf(data, ")\nx_name = '%s, in %ss'\n", axes[sweep->axis].phrase,
                axes[sweep->axis].unit);
}

typedef enum { MARK_POINT, MARK_TIME_OUT, MARK_FORECAST, MARKS } Mark;

/* The data so far, and what the axis, the key and the subtitle must know of them. */
typedef struct {
    Text data;
    double low, high;
    bool has_mark[MARKS], has_intervals, mixes_steps;
} Plot;

/* A row of $marks. Its `a` and `b` are a point's interval, or else the x and y of its far end. */
static void add_mark(Plot *plot, size_t contender, Mark mark, double x, double y, double a,
                     double b) {
    text_printf(&plot->data, "%zu %d %.0f %g %g %g\n", contender + 1, (int)mark, x, y, a, b);
    plot->low = fmin(plot->low, mark == MARK_POINT ? a : y);
    plot->high = fmax(plot->high, b);
    plot->has_mark[mark] = true;
}

static void add_curve(Plot *plot, const Summary *summary, const Sweep *sweep, Measure measure,
                      size_t contender) {
    const double arrow_length = 3; /* at least, as a factor */
    Fit fit = sweep->growths[contender].fits[MEASURE_TIME];
    for (size_t i = 0; i < sweep->count; i++) {
        const Result *result = result_of(summary, sweep->scenarios[i], contender);
        Estimate y = point_of(result, measure);
        double x = sweep_position(summary, sweep, i), bound = result->bound_ns,
               end = fmin(x, fit.reach);
        plot->has_intervals |= y.low > 0;
        if (y.value > 0)
            add_mark(plot, contender, MARK_POINT, x, y.value, fmin(y.value, y.low),
                     fmax(y.value, y.high));
        if (measure != MEASURE_TIME || !(bound > 0)) continue;
        add_mark(plot, contender, MARK_TIME_OUT, x, bound, x, arrow_length * bound);
        /* Without it, the time limit would look like a curve that levels off. */
        if (fit.model == MODEL_EXPONENTIAL && end > fit.to)
            add_mark(plot, contender, MARK_FORECAST, fit.to, fit_at(fit, fit.to), end,
                     fit_at(fit, end));
    }
}

/* The lesson's chart shows only the contenders that it is about. Any other has the rest behind.
 * Returns how many were drawn. */
static int add_curves(Plot *plot, const Analysis *analysis, const Sweep *sweep, Measure measure,
                      bool only_pair) {
    Text leading = {0}, others = {0};
    const char *step = NULL; /* of the curve before */
    int count = 0;
    text_add(&plot->data, "$marks << END\n");
    for (size_t i = 0; i < analysis->summary.contender_count; i++) {
        bool leads =
            leads_sweep(analysis, sweep, i) || (measure == MEASURE_STEPS && i == sweep->steepest);
        if (only_pair) leads = i == analysis->plain || i == analysis->improved;
        size_t before = plot->data.size;
        if (leads || !is_of_lesson(analysis, sweep))
            add_curve(plot, &analysis->summary, sweep, measure, i);
        if (plot->data.size > before) {
            text_printf(leads ? &leading : &others, " %zu", i + 1);
            const char *its_step = analysis->summary.run.contenders[i].step;
            plot->mixes_steps |= step && strcmp(step, its_step) != 0;
            step = its_step;
            count++;
        }
    }
    text_printf(&plot->data,
                "END\nleading = '%s'\nothers = '%s'\nhas_time_outs = %d\nhas_forecasts = %d\n",
                text_string(&leading), text_string(&others), plot->has_mark[MARK_TIME_OUT],
                plot->has_mark[MARK_FORECAST]);
    text_free(&leading);
    text_free(&others);
    return count;
}

Topic topic_of(Axis axis) {
    return axis == AXIS_LENGTH ? TOPIC_WORST : axis == AXIS_CELLS ? TOPIC_FASTER : TOPIC_COST;
}

static bool make_chart(const Analysis *analysis, const Sweep *sweep, Measure measure,
                       bool only_pair, Chart *chart) {
    const Summary *summary = &analysis->summary;
    const Scenario *first = &summary->scenarios[sweep->scenarios[0]];
    bool timed = measure == MEASURE_TIME;
    const char *name = timed ? "time" : "steps";
    Plot plot = {.low = INFINITY};
    int curves = add_curves(&plot, analysis, sweep, measure, only_pair);
    if (curves == 0) {
        text_free(&plot.data);
        return false;
    }
    const char *remark = !timed && plot.mixes_steps ? "; not all count the same kind of step"
                         : plot.has_intervals       ? "; 95% confidence intervals"
                                                    : "";
    *chart = (Chart){
        .name = label("%s-by-%s-%.40s", name, axes[sweep->axis].in_file_name, first->workload),
        .topic = topic_of(sweep->axis),
        .title = (timed ? time_title : steps_title)(analysis, sweep),
        .note = label("%s%s", sweep_label(sweep).text, remark),
        .is_exact = !timed,
        .width = CHART_WIDTH,
        .height = 300 + 8 * curves,
        .slide_height = 240 + 6 * curves,
        .data = plot.data,
        .script = embedded_lines_gp};
    bool budget = sweep->axis == AXIS_LENGTH && timed && has_budget(summary, first->shape) &&
                  plot.high > JUDGE_NS_PER_WORD / 1e4;
    if (budget) plot.high = fmax(plot.high, JUDGE_NS_PER_WORD);
    Text *data = &chart->data;
    text_printf(data, "budget = %g\ny_name = '%s per %s (log scale)'\n",
                budget ? JUDGE_NS_PER_WORD : 0, name, summary->rule->unit);
    gnuplot_contenders(data, &summary->run);
    add_x_axis(summary, sweep, data);
    gnuplot_log_axis(data, "y", plot.low, plot.high, measure, 11);
    return true;
}

bool sweep_chart(const Analysis *analysis, const Sweep *sweep, Measure measure, Chart *chart) {
    return make_chart(analysis, sweep, measure, false, chart);
}

bool lesson_chart(const Analysis *analysis, Measure measure, Chart *chart) {
    const Sweep *sweep = analysis->sweeps.main;
    return sweep && make_chart(analysis, sweep, measure, is_of_lesson(analysis, sweep), chart);
}
