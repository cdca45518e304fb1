/* Choosing a growth law for a handful of points. Pure functions. */
#ifndef FIT_H
#define FIT_H

#include <stdbool.h>
#include <stddef.h>

/*                 y = scale       scale + p x   scale x^p    scale p^x        (p: the parameter) */
typedef enum { MODEL_CONSTANT, MODEL_LINEAR, MODEL_POWER, MODEL_EXPONENTIAL, MODEL_UNCLEAR } Model;
extern const char *const model_names[];

typedef struct {
    Model model;
    double parameter, scale;
    double error;    /* relative: the root mean square of log(y / fitted) */
    double from, to; /* the range of x that it fits */
    double reach;    /* the largest x at which to trust it; `to` unless it proved able to predict */
} Fit;

/* The simplest law within 5% of `exact` counts, or 15% of times. x ascends, and x and y are
 * positive. Up to half of the points may be left out from the small end, where fixed costs hide the
 * law. */
Fit fit_growth(const double *x, const double *y, size_t count, bool exact);
double fit_at(Fit fit, double x);

#endif
