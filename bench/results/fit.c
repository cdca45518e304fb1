#include "fit.h"

#include <math.h>
#include <stdbool.h>

const char *const model_names[] = {"constant", "linear", "power", "exponential", "unclear", NULL};

enum { LEAST_POINTS = 3 };

double fit_at(Fit fit, double x) {
    switch (fit.model) {
    case MODEL_CONSTANT: return fit.scale;
    case MODEL_LINEAR: return fit.scale + fit.parameter * x;
    case MODEL_POWER: return fit.scale * pow(x, fit.parameter);
    case MODEL_EXPONENTIAL: return fit.scale * pow(fit.parameter, x);
    default: return NAN;
    }
}

/* Every model is a straight line in the right coordinates. Logarithms, or for the linear model a
 * weight of 1/y^2, make least squares minimise relative error, so the largest point cannot rule. */
static Fit fit_model(Model model, const double *x, const double *y, size_t count) {
    double sum = 0, sum_u = 0, sum_v = 0, sum_uu = 0, sum_uv = 0;
    for (size_t i = 0; i < count; i++) {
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
    Fit fit = {model,       slope, model == MODEL_LINEAR ? intercept : exp(intercept),
               0,           x[0],  x[count - 1],
               x[count - 1]};
    if (model == MODEL_CONSTANT) fit.parameter = fit.scale;
    if (model == MODEL_EXPONENTIAL) fit.parameter = exp(slope);

    for (size_t i = 0; i < count; i++) fit.error += pow(log(y[i] / fit_at(fit, x[i])), 2);
    fit.error = sqrt(fit.error / (double)count);
    if (isnan(fit.error) || (model != MODEL_CONSTANT && !(slope > 0))) fit.error = INFINITY;
    return fit;
}

/* A base or an exponent is a limit, so exact counts give it best from their last points. Where
 * those are evenly spaced, an exponential's increments share its base and shed any offset. */
static Fit in_the_limit(Fit fit, const double *x, const double *y, size_t count) {
    const double *last_x = x + count - LEAST_POINTS, *last_y = y + count - LEAST_POINTS;
    double increments[LEAST_POINTS];
    bool by_increments = fit.model == MODEL_EXPONENTIAL;
    for (ptrdiff_t i = 0; i < LEAST_POINTS; i++) {
        increments[i] = last_y[i] - last_y[i - 1];
        by_increments = by_increments && last_x[i] - last_x[i - 1] == last_x[1] - last_x[0];
    }
    Fit limit = fit_model(fit.model, last_x, by_increments ? increments : last_y, LEAST_POINTS);
    if (!isfinite(limit.error)) return fit;
    fit.parameter = limit.parameter;
    fit.scale *= y[count - 1] / fit_at(fit, x[count - 1]);
    return fit;
}

static const Fit unclear = {MODEL_UNCLEAR, NAN, NAN, NAN, NAN, NAN, NAN};

static Fit choose_model(const double *x, const double *y, size_t count, bool exact) {
    const double tolerance = exact ? 0.05 : 0.15;
    Fit constant = fit_model(MODEL_CONSTANT, x, y, count);
    Fit linear = fit_model(MODEL_LINEAR, x, y, count);
    Fit power = fit_model(MODEL_POWER, x, y, count);
    Fit exponential = fit_model(MODEL_EXPONENTIAL, x, y, count);
    /* A curve needs enough growth to show itself. */
    if (y[count - 1] < 4 * y[0]) exponential.error = INFINITY;
    if (y[count - 1] < 1.5 * y[0]) power.error = INFINITY;
    Fit curved = power.error < exponential.error ? power : exponential;

    /* A simpler law wins unless a richer one is plainly better. */
    double margin = tolerance / 4;
    if (constant.error <= fmin(tolerance / 2, 2 * linear.error + margin)) return constant;
    if (linear.error <= fmin(tolerance, 2 * curved.error + margin)) return linear;
    if (curved.error > tolerance || fmax(power.error, exponential.error) < 1.5 * curved.error)
        return unclear;

    return exact && count > LEAST_POINTS ? in_the_limit(curved, x, y, count) : curved;
}

Fit fit_growth(const double *x, const double *y, size_t count, bool exact) {
    for (size_t first = 0; first + LEAST_POINTS <= count && 2 * first <= count; first++) {
        Fit fit = choose_model(x + first, y + first, count - first, exact);
        if (fit.model != MODEL_UNCLEAR) return fit;
    }
    return unclear;
}
