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
 * exponential, but it ends once the whole board is searched. So growth is faster than linear only
 * if it exceeds the number of states, which is cells × letters. */
static bool exceeds_the_states(Fit fit, Shape shape, bool exact) {
    double states = (double)shape.rows * shape.cols * fit.to, last = fit_at(fit, fit.to);
    return (exact && last > states) || last / fit_at(fit, fit.from) > states / fit.from;
}

/* Did the contender time out where, by this law, it had plenty of time? */
static bool is_refuted_by_time_out(Fit fit, Curve curve) {
    const double plenty = 4; /* more than a change in the machine's speed explains */
    const Result *last = last_timed(curve);
    double last_x = position_on(curve.axis, &last->scenario);
    for (size_t i = 0; i < curve.count; i++) {
        double x = position_on(curve.axis, &curve.results[i]->scenario);
        double growth = fmax(fit_at(fit, x) / fit_at(fit, last_x), x / last_x);
        if (x > last_x && curve.results[i]->bound_ns > plenty * growth * last->ns.value)
            return true;
    }
    return false;
}

static bool is_superlinear(Fit fit) {
    return fit.model == MODEL_EXPONENTIAL || (fit.model == MODEL_POWER && fit.parameter > 1);
}

static Fit fit_curve(Curve curve, ValueOf value_of, unsigned models) {
    bool exact = value_of == steps_of;
    Points points = points_of(curve, value_of);
    Fit fit = fit_growth((Series){points.x, points.y, points.count, exact, models});
    free(points.x);
    if (points.zeros > 2) return (Fit){MODEL_CONSTANT, 0, 0, 0, NAN, NAN, NAN, NAN};
    bool may_level_off = curve.axis == AXIS_LENGTH && models == ALL_MODELS && is_superlinear(fit) &&
                         !exceeds_the_states(fit, curve.results[0]->scenario.shape, exact);
    if (may_level_off || is_refuted_by_time_out(fit, curve)) return NO_LAW;
    if (fit.reach <= position_on(curve.axis, &last_timed(curve)->scenario)) fit.forecast = NAN;
    return fit;
}

/* Time is the steps, plus at most linear work that is not counted, such as preparing the board. */
static unsigned models_for_time(Curve curve, Fit steps, unsigned models) {
    if (is_superlinear(steps)) return 1U << steps.model;
    if (steps.model == MODEL_POWER) return LINES | POWERS;
    if (steps.model != MODEL_UNCLEAR) return LINES;
    Points counted = points_of(curve, steps_of);
    size_t last = counted.count - 1;
    if (counted.zeros > 0) models = LINES;
    if (counted.count >= 2) /* no law at all, if the steps grew twice as much as the axis did */
        models = counted.y[last] / counted.y[0] > 2 * counted.x[last] / counted.x[0] ? 0 : LINES;
    free(counted.x);
    return models;
}

/* The geometric mean of the last few times, each multiplied by the base until it gets to `x`. */
static double extrapolate(Curve curve, double base, double x) {
    const double times_used = 5;
    double logarithms = 0, count = 0;
    for (size_t i = curve.count; count < times_used && i-- > 0;) {
        double letters = x - position_on(curve.axis, &curve.results[i]->scenario),
               ns = time_of(curve.results[i]);
        if (ns > 0) {
            logarithms += log(ns) + letters * log(base);
            count++;
        }
    }
    return exp(logarithms / count);
}

/* The steps give the base of the forecast, and the times give the cost of a step. */
static Fit forecast_by_steps(Fit time, Fit steps, Curve curve) {
    const double most_disagreement = 1.25; /* of the two bases; else a fixed cost rules the times */
    const double most_drift = 1.5;         /* by which that may have added up at the forecast */
    double disagreement = fabs(log(time.parameter / steps.parameter));
    if (disagreement > log(most_disagreement)) return NO_LAW;
    double last = position_on(curve.axis, &last_timed(curve)->scenario);
    double reach = fmin(steps.reach, last + floor(log(most_drift) / disagreement));
    time.reach = reach > last ? reach : time.to;
    time.forecast = reach > last ? extrapolate(curve, steps.parameter, reach) : NAN;
    return time;
}

Growth find_growth(Curve curve) {
    const double least_rise = 1.5; /* a change in the machine's speed can fake a smaller one */
    bool is_program = curve.results[0]->who->is_program;
    Growth growth = {.has_steps = !is_program};
    size_t timed = 0, hidden = 0;
    for (size_t i = 0; i < curve.count; i++) {
        growth.has_steps |= !isnan(curve.results[i]->steps_per_unit);
        timed += has_finished(curve.results[i]);
        hidden += has_finished(curve.results[i]) && isnan(time_of(curve.results[i]));
    }
    /* Each cell and each word adds a bounded number of walks: only letters multiply them. */
    unsigned models = curve.axis == AXIS_LENGTH ? ALL_MODELS : LINES | POWERS;
    Fit steps = fit_curve(curve, steps_of, models);
    Fit time = fit_curve(curve, time_of, models_for_time(curve, steps, models));
    if (time.model == MODEL_EXPONENTIAL && steps.model == MODEL_EXPONENTIAL)
        time = forecast_by_steps(time, steps, curve);
    /* A program's fixed costs can make growing work look constant. */
    if (is_program && time.model == MODEL_CONSTANT && steps.model == MODEL_LINEAR) time = NO_LAW;
    growth.fits[MEASURE_STEPS] = steps;
    growth.fits[MEASURE_TIME] = time;
    growth.surest = steps.model == MODEL_UNCLEAR ? MEASURE_TIME : MEASURE_STEPS;
    growth.is_exponential = growth.fits[growth.surest].model == MODEL_EXPONENTIAL;
    growth.is_flat =
        time.model == MODEL_LINEAR && fit_at(time, time.to) < least_rise * fit_at(time, time.from);
    growth.is_hidden = time.model == MODEL_UNCLEAR && 2 * hidden > timed;
    return growth;
}
