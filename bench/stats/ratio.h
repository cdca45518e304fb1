/* The ratio of two times that were taken side by side, round after round. Pure functions.
 *
 * It is the 20% trimmed mean of the ratios' logarithms, with Tukey and McLaughlin's t interval.
 * That shrugs off outliers as a median does, but gives an interval at any level from two rounds on,
 * and a variance with which scenarios can be averaged. */
#ifndef RATIO_H
#define RATIO_H

#include "statistics.h"

typedef struct {
    double mean, variance; /* of the mean */
    double freedom;        /* the variance's degrees of it; 0 with a single round */
} LogRatio;

LogRatio log_ratio_of(double *logarithms, size_t count); /* sorts them */
/* The geometric mean of independent ratios. */
LogRatio log_ratio_mean(const LogRatio *ratios, size_t count);
/* The ratio itself, with an interval that misses the truth with this chance. */
Estimate ratio_estimate(LogRatio ratio, double miss_chance);

/* The t that Student's distribution exceeds, on either side, with this chance. */
double student_t(double chance, unsigned freedom);

#endif
