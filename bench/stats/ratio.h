/* The ratio of two times that were taken side by side, round after round. Pure functions. */
#ifndef RATIO_H
#define RATIO_H

#include "statistics.h"

#include <stddef.h>

/* A machine's own speed was seen to change a time by a factor of 2.1, so no round is taken to be
 * off by more than this. It gives an interval where the rounds are too few for a t interval. */
#define WORST_NOISE 3.0

typedef struct {
    double mean, variance; /* of the mean; the variance is NAN with a single round */
    double freedom;        /* the variance's degrees of freedom */
    double least, most;    /* the truth lies between these, whatever the variance is */
} LogRatio;

/* The sum of one's times over the sum of the other's, so that a rare cost counts in full. */
LogRatio ratio_of_totals(const double *above, const double *below, size_t count);
/* For runs of older methods: the 20% trimmed mean of the rounds' logarithms, which it sorts, with
 * Tukey and McLaughlin's variance. */
LogRatio trimmed_ratio(double *logarithms, size_t count);
/* The geometric mean of independent ratios. Its bounds are the means of their intervals, each of
 * which misses the truth with this chance. */
LogRatio log_ratio_mean(const LogRatio *ratios, size_t count, double miss_chance);
/* The ratio itself, with an interval that misses the truth with this chance. */
Estimate ratio_estimate(LogRatio ratio, double miss_chance);

/* The t that Student's distribution exceeds, on either side, with this chance. */
double student_t(double chance, unsigned freedom);

#endif
