/* stats/fit.c fits curves to points; this file chooses the points, and rejects a fit that something
 * else in the run contradicts. docs/reference/growth.md explains each test. */
#include "growth_law.h"

#include "base/memory.h"
#include "problem/input.h"
#include "runfolder/run.h"
#include "stats/statistics.h"
#include "summary.h"

#include <math.h>
#include <stdlib.h>

double position_on(Axis axis, const Scenario *scenario) {
    Shape shape = scenario->shape;
    if (axis == AXIS_CELLS) return (double)shape.rows * shape.cols;
    return (double)(axis == AXIS_LENGTH ? shape.length : shape.count);
}

/* Neither a change in the machine's speed nor the processor's caches explain a larger factor. */
static const double BEYOND_NOISE = 3;

/* The points of a curve that can be fitted. */
typedef struct {
    double *x, *y;
    size_t count;
    size_t zeros; /* how many there are, if the curve is zero everywhere */
} Points;

typedef double (*ValueOf)(const Result *result);

static double steps_of(const Result *result) {
    return result->steps_per_unit;
}

/* A time that includes start-up is taken without it, and is NAN where that is the larger part. */
static double time_of(const Result *result) {
    if (!has_time(result) || !result->who->includes_start_up) return result->ns.value;
    double start_up = fmax(0, result->setup_ns * result->words_per_unit / result->timed_words);
    return result->ns.value > 2 * start_up ? result->ns.value - start_up : NAN;
}

/* No law has a zero in the middle, so the points start after the last one. */
static Points points_of(Curve curve, ValueOf value_of) {
    Points points = {.x = allocate(2 * curve.count, sizeof(double))};
    points.y = points.x + curve.count;
    bool all_zero = true;
    for (size_t i = 0; i < curve.count; i++) {
        double y = value_of(curve.results[i]);
        if (y == 0) {
            points.zeros++;
            points.count = 0;
        }
        if (!(y > 0)) continue;
        all_zero = false;
        points.x[points.count] = position_on(curve.axis, &curve.results[i]->scenario);
        points.y[points.count++] = y;
    }
    if (!all_zero) points.zeros = 0;
    return points;
}

static const Result *last_timed(Curve curve) {
    while (curve.count > 1 && !has_time(curve.results[curve.count - 1])) curve.count--;
    return curve.results[curve.count - 1];
}

/* On a large board, a longer word sends even dp much further before it finds a trace. That looks
 * exponential, but it ends once the whole board is searched. So growth is exponential only
 * if it exceeds the number of states, which is cells × letters. */
static bool exceeds_the_states(Fit fit, Shape shape, bool exact) {
    double states = (double)shape.rows * shape.cols * fit.to, last = fit_at(fit, fit.to);
    return (exact && last > states) || last / fit_at(fit, fit.from) > states / fit.from;
}

/* Did the contender time out where, by this law, it had plenty of time? */
static bool is_refuted_by_time_out(Fit fit, Curve curve) {
    const Result *last = last_timed(curve);
    double last_x = position_on(curve.axis, &last->scenario);
    for (size_t i = 0; i < curve.count; i++) {
        double x = position_on(curve.axis, &curve.results[i]->scenario);
        double growth = fmax(fit_at(fit, x) / fit_at(fit, last_x), x / last_x);
        if (x > last_x && curve.results[i]->bound_ns > BEYOND_NOISE * growth * last->ns.value)
            return true;
    }
    return false;
}

static Fit fit_curve(Curve curve, ValueOf value_of) {
    bool exact = value_of == steps_of;
    Points points = points_of(curve, value_of);
    /* Each cell and each word adds a bounded number of walks: only letters multiply them. */
    Fit fit =
        fit_growth((Series){points.x, points.y, points.count, exact, curve.axis == AXIS_LENGTH});
    free(points.x);
    if (points.zeros > 2) return (Fit){MODEL_CONSTANT, 0, 0, 0, NAN, NAN, NAN, NAN};
    bool may_level_off = fit.model == MODEL_EXPONENTIAL &&
                         !exceeds_the_states(fit, curve.results[0]->scenario.shape, exact);
    if (may_level_off || is_refuted_by_time_out(fit, curve)) return NO_LAW;
    if (fit.reach <= position_on(curve.axis, &last_timed(curve)->scenario)) fit.forecast = NAN;
    return fit;
}

double step_ns_of(const Result *result) {
    return time_of(result) / result->steps_per_unit;
}

/* Work that is not counted, such as a search inside a library call, makes later steps dearer. */
static void compare_time_with_steps(Curve curve, Growth *growth) {
    const Result *cheapest = NULL, *last = NULL;
    for (size_t i = 0; i < curve.count; i++) {
        if (!isfinite(step_ns_of(curve.results[i]))) continue;
        last = curve.results[i];
        if (!cheapest || step_ns_of(last) < step_ns_of(cheapest)) cheapest = last;
    }
    if (!last || step_ns_of(last) < BEYOND_NOISE * step_ns_of(cheapest)) return;
    growth->cheap_steps = cheapest;
    growth->dear_steps = last;
}

/* The law's time at the last size, multiplied by the base of the steps for each further letter. */
static Fit forecast_by_steps(Fit time, Fit steps) {
    time.reach = steps.reach;
    time.forecast = fit_at(time, time.to) * pow(steps.parameter, steps.reach - time.to);
    return time;
}

Growth find_growth(Curve curve) {
    Growth growth = {.fits = {[MEASURE_TIME] = fit_curve(curve, time_of),
                              [MEASURE_STEPS] = fit_curve(curve, steps_of)},
                     .has_steps = !curve.results[0]->who->is_program};
    size_t timed = 0, hidden = 0;
    for (size_t i = 0; i < curve.count; i++) {
        growth.has_steps |= !isnan(curve.results[i]->steps_per_unit);
        timed += has_finished(curve.results[i]);
        hidden += has_finished(curve.results[i]) && isnan(time_of(curve.results[i]));
    }
    compare_time_with_steps(curve, &growth);
    Fit time = growth.fits[MEASURE_TIME], steps = growth.fits[MEASURE_STEPS];
    if (time.model == MODEL_EXPONENTIAL && !isnan(steps.forecast) && !growth.dear_steps)
        growth.fits[MEASURE_TIME] = forecast_by_steps(time, steps);
    bool steps_tell =
        steps.model == MODEL_EXPONENTIAL || (steps.model != MODEL_UNCLEAR && !growth.dear_steps);
    growth.surest = steps_tell ? MEASURE_STEPS : MEASURE_TIME;
    growth.is_exponential = growth.fits[growth.surest].model == MODEL_EXPONENTIAL;
    growth.is_hidden = time.model == MODEL_UNCLEAR && 2 * hidden > timed;
    return growth;
}
