/* The one rule for "faster". Every table, finding, ranking, gate and `compare` goes by it. */
#ifndef COMPARISON_H
#define COMPARISON_H

#include "stats/statistics.h"

#include <math.h>
#include <stdbool.h>

/* Where code lies in memory moves a time by up to this share, so no smaller change is claimed.
 * `make trust TRUST=edit` measures it. */
#define LAYOUT_BIAS 0.006

typedef enum { NOT_KNOWN, NO_DIFFERENCE, FASTER, SLOWER } Difference;

typedef struct {
    /* One time over another. If one of the two timed out, only `low` or only `high` is known. */
    Estimate ratio;
    Difference verdict;
} Comparison;

/* A difference needs an interval that excludes 1, and a ratio beyond `least_change`, which is a
 * share. Without one, a narrow interval means that none was found, and a wide one means nothing. */
Comparison conclude(Estimate ratio, double least_change);

static inline bool differs(Comparison comparison) {
    return comparison.verdict == FASTER || comparison.verdict == SLOWER;
}

/* It has a ratio but no interval, and so no verdict. */
static inline bool is_measured_once(Comparison comparison) {
    return !isnan(comparison.ratio.value) && isnan(comparison.ratio.low);
}

/* The ratio or, after a time-out, the bound on it. */
double ratio_or_bound(Comparison comparison);
/* The same as a factor of 1 or more, whichever side is the faster. */
double factor_of(Comparison comparison);
/* The largest change, as a share, that the interval leaves possible. */
double possible_change(Comparison comparison);

#endif
