#include "fit.h"

const char *const model_names[] = {"constant", "linear", "power", "exponential", "unclear", NULL};

/* A law has two parameters, so fewer points would hardly test it. One fewer will do for exact
 * counts that lie on a line. */
enum { LEAST_POINTS = 4 };

/* The relative error that a law may have. Counts have only their lower-order terms to blame. */
static const double STEP_TOLERANCE = 0.05, TIME_TOLERANCE = 0.15;
/* A value that changes by less than this factor is constant, and its slope is not worth telling. */
static const double LEAST_RISE = 1.5;

/* How far the axis and the value must grow for each law to show itself. A stretch of almost any
 * curve passes for a line or a power, and a fixed cost with a power for an exponential. */
static const struct {
    double x, y;
} least_growth[] = {[MODEL_CONSTANT] = {2, 0},
                    [MODEL_LINEAR] = {1, 0},
                    [MODEL_POWER] = {8, 0},
                    [MODEL_EXPONENTIAL] = {1, 100}};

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
    return (Series){series.x + first, series.y + first, end - first, series.exact,
                    series.may_be_exponential};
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
    bool is_ruled_out = model == MODEL_EXPONENTIAL && !series.may_be_exponential;
    if (isnan(fit.error) || falls || is_ruled_out) fit.error = INFINITY;
    return fit;
}

/* A base or an exponent is a limit, so exact counts give it best from their last points. Where
 * those are evenly spaced, an exponential's increments share its base and shed any offset. */
static Fit fit_curve(Model model, Series series) {
    Fit fit = fit_model(model, series);
    if (!series.exact) return fit;
    enum { USED = LEAST_POINTS - 1 }; /* as many as there are increments, at least */
    Series last = part_of(series, series.count - USED, series.count);
    double increments[USED];
    bool by_increments = model == MODEL_EXPONENTIAL && series.count > USED;
    for (ptrdiff_t i = 0; by_increments && i < USED; i++) {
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

/* Counts are first fitted without their last two points, to see how well that predicts the last. A
 * bend that the law overlooks makes the miss grow as the square of the distance. */
static Fit with_forecast(Fit fit, Series series) {
    enum { LEFT_OUT = 2, MOST_AHEAD = 5 }; /* points; letters */
    const double most_miss = 1.25;
    if (!series.exact || series.count <= LEAST_POINTS) return fit;
    Fit earlier = fit_curve(fit.model, part_of(series, 0, series.count - LEFT_OUT));
    double miss = miss_at(earlier, series, series.count - 1);
    fit.reach += fmin(MOST_AHEAD, floor((fit.to - earlier.to) * sqrt(log(most_miss) / miss)));
    fit.forecast = fit_at(fit, fit.reach);
    return fit;
}

static bool is_flat(Series series) {
    double least = INFINITY, most = 0;
    for (size_t i = 0; i < series.count; i++) {
        least = fmin(least, series.y[i]);
        most = fmax(most, series.y[i]);
    }
    return most < LEAST_RISE * least;
}

/* A curve must fit twice as well as every other model does. A small error may be chance, so a
 * quarter of the tolerance is added to each. */
static Model best_model(Series series, double tolerance) {
    if (is_flat(series)) return MODEL_CONSTANT;
    double line = fit_model(MODEL_LINEAR, series).error + tolerance / 4,
           power = fit_model(MODEL_POWER, series).error + tolerance / 4,
           exponential = fit_model(MODEL_EXPONENTIAL, series).error + tolerance / 4;
    if (2 * exponential < fmin(line, power)) return MODEL_EXPONENTIAL;
    if (2 * power < fmin(line, exponential)) return MODEL_POWER;
    return line <= 2 * fmin(power, exponential) ? MODEL_LINEAR : MODEL_UNCLEAR;
}

static Fit fit_best_model(Series series, bool is_lenient) {
    size_t last = series.count - 1;
    double growth = series.y[last] / series.y[0];
    double tolerance = series.exact ? STEP_TOLERANCE : TIME_TOLERANCE;
    Model model = best_model(series, tolerance);
    bool is_line = model <= MODEL_LINEAR;
    if (model == MODEL_UNCLEAR || series.x[last] < least_growth[model].x * series.x[0] ||
        growth < least_growth[model].y ||
        (series.count < LEAST_POINTS && !(is_line && series.exact)))
        return NO_LAW;
    Fit fit = is_line ? fit_model(model, series) : fit_curve(model, series);
    if (is_lenient) tolerance *= log(growth) / log(100); /* for each hundredfold growth */
    if (model != MODEL_CONSTANT && !(fit.error <= tolerance)) return NO_LAW;
    return model == MODEL_EXPONENTIAL ? with_forecast(fit, series) : fit;
}

/* If nothing fits closely, a larger error is allowed, since it matters little beside a vast growth.
 */
Fit fit_growth(Series series) {
    for (int is_lenient = 0; is_lenient <= 1; is_lenient++)
        for (size_t first = 0;
             first + LEAST_POINTS - 1 <= series.count && 2 * first <= series.count;
             first += 1 + first / 2) {
            Fit fit = fit_best_model(part_of(series, first, series.count), is_lenient);
            if (fit.model != MODEL_UNCLEAR) return fit;
        }
    return NO_LAW;
}
