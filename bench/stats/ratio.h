/* The ratio of two times that were taken side by side, round after round. Pure functions.
 *
 * It is the 20% trimmed mean of the ratios' logarithms, with Tukey and McLaughlin's t interval.
 * Like a median it ignores outliers, but it has an interval at any confidence level, and a variance
 * with which scenarios can be averaged. */
#ifndef RATIO_H
#define RATIO_H

#include "statistics.h"

/* A machine's own speed was seen to change a time by a factor of 2.1, so no round is taken to be
 * off by more than this. It gives an interval where the rounds are too few for a t interval. */
#define WORST_NOISE 3.0

typedef struct {
    double mean, variance; /* of the mean; the variance is NAN with a single round */
    double freedom;        /* the variance's degrees of freedom */
    double least, most;    /* the truth lies between these, whatever the variance is */
} LogRatio;

LogRatio log_ratio_of(double *logarithms, size_t count); /* sorts them */
/* The geometric mean of independent ratios. Its bounds are the means of their intervals, each of
 * which misses the truth with this chance. */
LogRatio log_ratio_mean(const LogRatio *ratios, size_t count, double miss_chance);
/* The ratio itself, with an interval that misses the truth with this chance. */
Estimate ratio_estimate(LogRatio ratio, double miss_chance);

/* The t that Student's distribution exceeds, on either side, with this chance. */
double student_t(double chance, unsigned freedom);

#endif
