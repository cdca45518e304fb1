/* How far a time moved between two runs, and how far noise alone could have moved it. A pure
 * function; docs/reference/comparing.md names the causes. */
#ifndef SHIFT_H
#define SHIFT_H

#include "summary.h"

#include <math.h>
#include <stddef.h>

/* One scenario and contender in two runs. */
typedef struct {
    const Result *before, *after;
} Match;

typedef struct {
    double ratio;   /* after over before */
    double machine; /* the same for the gauge */
    /* The factor that chance explains, in the ratio's direction. NAN after a single round. */
    double noise;
} Shift;

#define NO_SHIFT ((Shift){NAN, NAN, NAN})

/* Of the geometric mean of these results, all of which have times. The noise is too small with this
 * chance. */
Shift shift_of(const Match *matches, size_t count, double miss_chance);

#endif
