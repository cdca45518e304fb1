/* Time or steps along a sweep: the data for scripts/lines.gp. */
#include "charts.h"
#include "report/scales.h"

#include <math.h>

static Estimate point_of(const Result *result, Measure measure) {
    Estimate point = result->ns;
    if (measure == MEASURE_STEPS) point = (Estimate){result->steps_per_unit, NAN, NAN};
    if (isnan(point.low)) point.low = point.high = point.value;
    return point;
}

static Label size_phrase(const Summary *summary, const Sweep *sweep, size_t i) {
    Label tick = sweep_tick(summary, sweep, i);
    return sweep->axis == AXIS_CELLS ? tick : plural(sweep_position(summary, sweep, i), "word");
}

/* Who wins at each end, where that is clear. */
static Label winners_title(const Analysis *analysis, const Sweep *sweep) {
    const Summary *summary = &analysis->summary;
    const Contest *contests = analysis->ranking.contests;
    size_t small = contests[sweep->scenarios[0]].winner,
           large = contests[sweep->scenarios[sweep->count - 1]].winner;
    Label from = size_phrase(summary, sweep, 0), to = size_phrase(summary, sweep, sweep->count - 1);
    if (large == NOT_FOUND || summary->first_program != NOT_FOUND)
        return label("Time by %s, from %s to %s", axis_phrase(sweep->axis), from.text, to.text);
    const char *aside = analysis->ranking.automatic == NOT_FOUND ? "" : " (auto aside)";
    Label name = contender_label(&summary->run.contenders[large]);
    if (small == NOT_FOUND) return label("%s wins at %s%s", name.text, to.text, aside);
    if (small == large)
        return label("%s wins at %s and at %s%s", name.text, from.text, to.text, aside);
    return label("%s wins at %s, %s at %s%s", contender_label(&summary->run.contenders[small]).text,
                 from.text, name.text, to.text, aside);
}

/* The law of the contender that grows most steeply. */
static Label law_title(const Summary *summary, const Sweep *sweep, Measure measure) {
    size_t steepest = sweep->steepest[measure];
    const char *what = measure == MEASURE_TIME ? "Time" : "Steps";
    if (steepest == NOT_FOUND) return label("%s by %s", what, axis_phrase(sweep->axis));
    const Growth *growth = &sweep->growths[steepest];
    Label name = contender_label(&summary->run.contenders[steepest]);
    if (measure == MEASURE_TIME && growth->is_exponential)
        return label("%s is exponential: %s", name.text, base_phrase(growth).text);
    return label("%s of %s: %s", what, name.text,
                 fit_phrase(growth->fits[measure], sweep->axis, measure).text);
}

/* Ticks at the swept sizes, thinned where they would collide. */
static void add_x_axis(const Summary *summary, const Sweep *sweep, Text *data) {
    const double character_share = 0.023; /* of the axis */
    double first = sweep_position(summary, sweep, 0),
           last = sweep_position(summary, sweep, sweep->count - 1);
    if (is_log_sweep(summary, sweep)) {
        double margin = fmax(1.01, pow(last / first, 0.08));
        text_printf(data, "set logscale x\nset xrange [%.9g:%.9g]\n", first / margin,
                    last * margin);
    } else {
        double margin = 0.04 * (last - first);
        text_printf(data, "set xrange [%.9g:%.9g]\n", first - margin, last + margin);
    }
    text_add(data, "set xtics (");
    double free_from = -INFINITY;
    for (size_t i = 0; i < sweep->count; i++) {
        Label tick = sweep_tick(summary, sweep, i);
        double at = sweep_share(summary, sweep, i),
               half_width = character_share * (double)(string_width(tick.text) + 1) / 2;
        if (at - half_width < free_from) continue;
        text_printf(data, "%s'%s' %.0f", i ? ", " : "", tick.text,
                    sweep_position(summary, sweep, i));
        free_from = at + half_width;
    }
    text_printf(data, ")\nx_name = '%s, in %s'\n", axis_phrase(sweep->axis),
                tick_unit(sweep->axis));
}

/* Widens `range` to hold what it adds. */
static void add_points(const Analysis *analysis, const Sweep *sweep, Measure measure,
                       Estimate *range, Text *data) {
    const Summary *summary = &analysis->summary;
    Text time_outs = {0}, leading = {0}, others = {0};
    text_add(data, "$points << END\n");
    for (size_t contender = 0; contender < summary->contender_count; contender++) {
        size_t before = data->size + time_outs.size;
        for (size_t i = 0; i < sweep->count; i++) {
            const Result *result = result_of(summary, sweep->scenarios[i], contender);
            Estimate point = point_of(result, measure);
            double x = sweep_position(summary, sweep, i);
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
        bool is_in_title = (sweep->axis == AXIS_LENGTH || measure == MEASURE_STEPS) &&
                           contender == sweep->steepest[measure];
        if (data->size + time_outs.size > before)
            text_printf(is_in_title || leads_sweep(analysis, sweep, contender) ? &leading : &others,
                        " %zu", contender + 1);
    }
    text_printf(
        data, "END\n$time_outs << END\n%sEND\nhas_time_outs = %d\nleading = '%s'\nothers = '%s'\n",
        text_string(&time_outs), time_outs.size > 0, text_string(&leading), text_string(&others));
    text_free(&time_outs);
    text_free(&leading);
    text_free(&others);
}

/* An exponential law is drawn as far as it can be trusted, which may be past its points. */
static void add_laws(const Summary *summary, const Sweep *sweep, Measure measure, Text *data) {
    enum { PIECES = 40 };
    text_add(data, "$laws << END\n");
    size_t before = data->size;
    for (size_t contender = 0; sweep->axis == AXIS_LENGTH && contender < summary->contender_count;
         contender++) {
        Fit fit = sweep->growths[contender].fits[measure];
        if (fit.model != MODEL_EXPONENTIAL) continue;
        double to = fmin(fit.reach, sweep_position(summary, sweep, sweep->count - 1));
        for (int piece = 0; piece <= PIECES; piece++) {
            double x = fit.from * pow(to / fit.from, (double)piece / PIECES), y = fit_at(fit, x);
            if (y > 0 && y < 1e30) text_printf(data, "%zu %g %g\n", contender + 1, x, y);
        }
    }
    text_printf(data, "END\nhas_laws = %d\n", data->size > before);
}

Topic topic_of(Axis axis) {
    static const Topic topics[AXES] = {
        [AXIS_LENGTH] = TOPIC_WORST, [AXIS_CELLS] = TOPIC_FASTER, [AXIS_COUNT] = TOPIC_COST};
    return topics[axis];
}

bool sweep_chart(const Analysis *analysis, const Sweep *sweep, Measure measure, Chart *chart) {
    const Summary *summary = &analysis->summary;
    static const char *const axis_names[AXES] = {
        [AXIS_LENGTH] = "length", [AXIS_CELLS] = "size", [AXIS_COUNT] = "list"};
    bool timed = measure == MEASURE_TIME;
    const Scenario *scenario = &summary->scenarios[sweep->scenarios[0]];
    *chart = (Chart){
        .name = label("%s-by-%s-%.40s", timed ? "time" : "steps", axis_names[sweep->axis],
                      scenario->workload),
        .topic = topic_of(sweep->axis),
        .title = timed && sweep->axis != AXIS_LENGTH ? winners_title(analysis, sweep)
                                                     : law_title(summary, sweep, measure),
        .subtitle = label("%s; %s", sweep_label(sweep).text,
                          timed ? "95% intervals"
                                : "exact counts, each in its own unit; zeros are not drawn"),
        .width = CHART_WIDTH,
        .height = (int)fmax(440, 150 + 22 * (double)summary->contender_count),
        .slide_width = CHART_WIDTH,
        .slide_height = (int)fmax(270, 110 + 20 * (double)summary->contender_count),
        .script = embedded_lines_gp};
    Text *data = &chart->data;
    Estimate range = {NAN, INFINITY, 0};
    gnuplot_contenders(data, &summary->run);
    add_points(analysis, sweep, measure, &range, data);
    if (range.high == 0) {
        text_free(data);
        return false;
    }
    bool budget = sweep->axis == AXIS_LENGTH && timed && has_budget(summary, scenario->shape) &&
                  range.high > JUDGE_NS_PER_WORD / 1e4;
    if (budget) {
        range.high = fmax(range.high, JUDGE_NS_PER_WORD);
        chart->subtitle = label("%s; the judge allows 10 s for 500 words", chart->subtitle.text);
    }
    text_printf(data, "budget = %g\ny_name = '%s per %s (log scale)'\n",
                budget ? JUDGE_NS_PER_WORD : 0, timed ? "time" : "steps", summary->rule->unit);
    add_laws(summary, sweep, measure, data);
    add_x_axis(summary, sweep, data);
    gnuplot_log_axis(data, "y", range.low, range.high, measure, 11);
    return true;
}
