/* Choosing a growth law for a handful of points. Pure functions; docs/reference/growth.md gives
 * the reasons. */
#ifndef FIT_H
#define FIT_H

#include <math.h>
#include <stdbool.h>
#include <stddef.h>

/*                 y = scale       scale + p x   scale x^p    scale p^x        (p: the parameter) */
typedef enum { MODEL_CONSTANT, MODEL_LINEAR, MODEL_POWER, MODEL_EXPONENTIAL, MODEL_UNCLEAR } Model;
extern const char *const model_names[];

typedef struct {
    const double *x, *y; /* x ascends, and both are positive */
    size_t count;
    bool exact; /* counts, and not times */
    bool may_be_exponential;
} Series;

typedef struct {
    Model model;
    double parameter, scale;
    double error;    /* relative: the root mean square of log(y / fitted) */
    double from, to; /* the range of x that it fits */
    double reach;    /* the largest x at which to trust it; `to` unless it proved able to predict */
    double forecast; /* the y to expect there, if that is past every point; else NAN */
} Fit;

#define NO_LAW ((Fit){MODEL_UNCLEAR, NAN, NAN, NAN, NAN, NAN, NAN, NAN})

/* The simplest law within 5% of exact counts, or 15% of times, if there are enough points over
 * enough range to tell it from its rivals. It may leave out up to half of the points from the small
 * end, where fixed costs hide the law. Only counts get a forecast. */
Fit fit_growth(Series series);
double fit_at(Fit fit, double x);

#endif
