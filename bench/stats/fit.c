#include "fit.h"

#include "base/memory.h"

#include <stdlib.h>

const char *const model_names[] = {"constant", "linear", "power", "exponential", "unclear", NULL};

enum { LEAST_POINTS = 3, LEAST_FOR_A_CURVE = 4 };

/* The relative error that a law may have. Counts have only their lower-order terms to blame. */
static const double STEP_TOLERANCE = 0.05, TIME_TOLERANCE = 0.15;
/* Over a smaller factor than this, in x or in y, every law looks like a straight line. */
static const double LEAST_RANGE = 1.5;

double fit_at(Fit fit, double x) {
    switch (fit.model) {
    case MODEL_CONSTANT: return fit.scale;
    case MODEL_LINEAR: return fit.scale + fit.parameter * x;
    case MODEL_POWER: return fit.scale * pow(x, fit.parameter);
    case MODEL_EXPONENTIAL: return fit.scale * pow(fit.parameter, x);
    default: return NAN;
    }
}

static Series part_of(Series series, size_t first, size_t end) {
    return (Series){series.x + first, series.y + first, end - first, series.exact, series.models};
}

static double tolerance_of(Series series) {
    return series.exact ? STEP_TOLERANCE : TIME_TOLERANCE;
}

static double miss_at(Fit fit, Series series, size_t i) {
    return fabs(log(series.y[i] / fit_at(fit, series.x[i])));
}

/* Every model is a straight line in the right coordinates. Logarithms, or for the linear model a
 * weight of 1/y^2, make least squares minimise relative error, so the largest point cannot rule.
 * A model that is ruled out, or that falls, has an infinite error. */
static Fit fit_model(Model model, Series series) {
    const double *x = series.x, *y = series.y;
    double sum = 0, sum_u = 0, sum_v = 0, sum_uu = 0, sum_uv = 0, last = x[series.count - 1];
    for (size_t i = 0; i < series.count; i++) {
        double u = model == MODEL_POWER ? log(x[i]) : x[i];
        double v = model == MODEL_LINEAR ? y[i] : log(y[i]);
        double weight = model == MODEL_LINEAR ? 1 / (y[i] * y[i]) : 1;
        sum += weight;
        sum_u += weight * u;
        sum_v += weight * v;
        sum_uu += weight * u * u;
        sum_uv += weight * u * v;
    }
    double slope = (sum * sum_uv - sum_u * sum_v) / (sum * sum_uu - sum_u * sum_u);
    if (model == MODEL_CONSTANT) slope = 0;
    double intercept = (sum_v - slope * sum_u) / sum;
    Fit fit = {model, slope, intercept, .from = x[0], .to = last, .reach = last, .forecast = NAN};
    if (model != MODEL_LINEAR) fit.scale = exp(intercept);
    if (model == MODEL_CONSTANT) fit.parameter = fit.scale;
    if (model == MODEL_EXPONENTIAL) fit.parameter = exp(slope);

    for (size_t i = 0; i < series.count; i++) fit.error += pow(miss_at(fit, series, i), 2);
    fit.error = sqrt(fit.error / (double)series.count);
    bool falls = model != MODEL_CONSTANT && !(slope > 0);
    if (isnan(fit.error) || falls || !(series.models >> model & 1)) fit.error = INFINITY;
    return fit;
}

/* A base or an exponent is a limit, so exact counts give it best from their last points. Where
 * those are evenly spaced, an exponential's increments share its base and shed any offset. */
static Fit fit_curve(Model model, Series series) {
    Fit fit = fit_model(model, series);
    if (!series.exact) return fit;
    Series last = part_of(series, series.count - LEAST_POINTS, series.count);
    double increments[LEAST_POINTS];
    bool by_increments = model == MODEL_EXPONENTIAL && series.count > LEAST_POINTS;
    for (ptrdiff_t i = 0; by_increments && i < LEAST_POINTS; i++) {
        increments[i] = last.y[i] - last.y[i - 1];
        by_increments = last.x[i] - last.x[i - 1] == last.x[1] - last.x[0];
    }
    if (by_increments) last.y = increments;
    Fit limit = fit_model(model, last);
    if (!isfinite(limit.error)) return fit;
    fit.parameter = limit.parameter;
    fit.scale *= series.y[series.count - 1] / fit_at(fit, fit.to);
    return fit;
}

/* How far off the last point is from a fit that leaves out the last `left_out`. */
static double miss_ahead(Model model, Series series, size_t left_out) {
    return miss_at(fit_curve(model, part_of(series, 0, series.count - left_out)), series,
                   series.count - 1);
}

/* A law must predict its last point closely, from one point back and from two. A bend that it
 * overlooks makes those misses grow as the square of the distance, and it reaches as far as they
 * would stay under a quarter. */
static Fit with_forecast(Fit fit, Series series) {
    enum { MOST_LEFT_OUT = 2 };
    const double close = series.exact ? 0.025 : 0.05;
    const double most_miss = 1.25;
    double ahead = 5; /* letters, at most */
    if (series.count < LEAST_POINTS + MOST_LEFT_OUT) return fit;
    for (size_t left_out = 1; left_out <= MOST_LEFT_OUT; left_out++) {
        double miss = fmax(miss_ahead(fit.model, series, left_out), series.exact ? 0 : fit.error);
        double distance = fit.to - series.x[series.count - left_out - 1];
        if (!(miss <= close * (double)left_out)) return fit;
        ahead = fmin(ahead, floor(distance * sqrt(log(most_miss) / miss)));
    }
    fit.reach += ahead;
    fit.forecast = fit_at(fit, fit.reach);
    return fit;
}

/* Over a short range everything looks straight, so there only a perfect fit counts. The simpler law
 * wins unless a richer one is plainly better. */
static Fit choose_line(Series series, double curve_error) {
    const double tolerance = tolerance_of(series), margin = tolerance / 4, perfect = 1e-9;
    Fit constant = fit_model(MODEL_CONSTANT, series), linear = fit_model(MODEL_LINEAR, series);
    if (constant.to < LEAST_RANGE * constant.from) {
        if (!series.exact) return NO_LAW;
        return constant.error < perfect ? constant : linear.error < perfect ? linear : NO_LAW;
    }
    if (constant.error <= fmin(tolerance / 2, 2 * linear.error + margin)) return constant;
    bool could_bend = !series.exact && series.models != LINES && series.count < LEAST_FOR_A_CURVE;
    bool is_long = series.y[series.count - 1] >= 100 * series.y[0]; /* and so may stray further */
    double most_error = fmin(is_long ? 1.5 * tolerance : tolerance, 2 * curve_error + margin);
    return !could_bend && linear.error <= most_error ? linear : NO_LAW;
}

/* A stretch of almost any curve passes for a power. So a power needs a wide range, and a last point
 * that follows from the others. */
static bool is_power(Fit power, Series series) {
    const double least_range = 8;
    return power.to >= least_range * power.from &&
           miss_ahead(MODEL_POWER, series, 1) <= tolerance_of(series);
}

static Fit choose_model(Series series) {
    Fit power = fit_model(MODEL_POWER, series), exponential = fit_model(MODEL_EXPONENTIAL, series);
    double growth = series.y[series.count - 1] / series.y[0];
    /* A curve needs growth to show itself. A power near 1 mimics a line, and a steep one an
     * exponential. */
    const double least_exponential_growth = 4, nearly_linear = 0.15, steepest_power = 6;
    if (growth < least_exponential_growth) exponential.error = INFINITY;
    if (growth < LEAST_RANGE || fabs(power.parameter - 1) < nearly_linear ||
        power.parameter > steepest_power)
        power.error = INFINITY;
    Fit curve = power.error < exponential.error ? power : exponential;
    Fit line = choose_line(series, curve.error);
    if (line.model != MODEL_UNCLEAR) return line;

    if (series.count < LEAST_FOR_A_CURVE || curve.error > tolerance_of(series) ||
        fmax(power.error, exponential.error) < 2 * curve.error)
        return NO_LAW;
    if (curve.model == MODEL_EXPONENTIAL)
        return with_forecast(fit_curve(MODEL_EXPONENTIAL, series), series);
    return is_power(power, series) ? fit_curve(MODEL_POWER, series) : NO_LAW;
}

/* The best law that all times but one follow, where that one is off by no more than a machine's
 * change of speed. The last could be the start of a steeper law, if there is one to be had. */
static Fit choose_without_one(Series series) {
    const double most_off = 2.5;
    size_t last = series.count - 1;
    double *x = allocate(2 * last, sizeof *x), *y = x + last;
    Fit best = NO_LAW;
    for (size_t odd = 0; odd <= last; odd++) {
        for (size_t i = 0; i < last; i++) {
            x[i] = series.x[i + (i >= odd)];
            y[i] = series.y[i + (i >= odd)];
        }
        Fit fit = choose_model((Series){x, y, last, false, series.models});
        bool could_bend = odd == last && series.models >> (fit.model + 1);
        if (!could_bend && miss_at(fit, series, odd) <= log(most_off) && !(fit.error >= best.error))
            best = fit;
    }
    free(x);
    if (best.reach <= series.x[last]) best.forecast = NAN;
    return best;
}

Fit fit_growth(Series series) {
    enum { MOST_TO_SIFT = 32 }; /* among more, one point cannot spoil the fit */
    enum { FINE_STEPS = 6 };    /* points left out one at a time; then more, to save time */
    Fit fit = NO_LAW;
    for (size_t first = 0; fit.model == MODEL_UNCLEAR && first + LEAST_POINTS <= series.count &&
                           2 * first <= series.count;
         first += 1 + first / FINE_STEPS) {
        Series rest = part_of(series, first, series.count);
        fit = choose_model(rest);
        if (fit.model == MODEL_UNCLEAR && !rest.exact && rest.count > LEAST_FOR_A_CURVE &&
            rest.count <= MOST_TO_SIFT)
            fit = choose_without_one(rest);
    }
    return fit;
}
