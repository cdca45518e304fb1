/* How far a time moved between two runs, and how far noise alone could have moved it. Pure
 * functions; docs/reference/comparing.md names the causes. */
#ifndef SHIFT_H
#define SHIFT_H

#include "summary.h"

#include <math.h>
#include <stdbool.h>
#include <stddef.h>

/* The factor by which a contender drifts between two runs, even on a quiet machine. */
#define DRIFT 1.05

/* One scenario and contender in two runs. */
typedef struct {
    const Result *before, *after;
} Match;

typedef struct {
    double before_ns, after_ns; /* medians of the rounds that were compared */
    double ratio;               /* after over before */
    double noise;               /* the factor that chance explains, in the ratio's direction */
    bool speeds_differ;         /* the machine's own change is part of the noise */
    bool is_general;            /* of a common shift: three scenarios in four moved that way */
} Shift;

#define NO_SHIFT ((Shift){NAN, NAN, NAN, NAN, false, false})

/* Both results have a time. The noise leaves out the scatter, which takes all results to find. */
Shift shift_of(Match match);
/* Over all the scenarios of one contender; NO_SHIFT for under two. Its times have no unit. */
Shift common_shift(const Match *matches, size_t count);

#endif
