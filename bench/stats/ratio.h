/* Means and ratios of times that were taken side by side, round after round, with their intervals.
 * Pure functions. */
#ifndef RATIO_H
#define RATIO_H

#include "statistics.h"

#include <stddef.h>

typedef struct {
    size_t round;
    double value;
} Reading;

/* The mean of some readings, raised to a power. */
typedef struct {
    const Reading *readings;
    size_t count;
    double power;
} Factor;

typedef struct {
    double mean, variance; /* of the logarithm; the variance is NAN if a factor has one reading */
    double freedom;        /* the variance's degrees of freedom */
} LogRatio;

/* The product of the factors: a mean has one with the power 1, a ratio has the powers 1 and -1, and
 * the geometric mean of n ratios has 1/n and -1/n. The readings of a round share the machine's
 * state, so they are combined first, and only the rounds are taken to be independent. */
LogRatio product_of_means(const Factor *factors, size_t count);
/* The product itself, with an interval that misses the truth with this chance. */
Estimate ratio_estimate(LogRatio ratio, double miss_chance);

/* The mean of readings that may be negative, with an interval on either side of it. */
Estimate plain_mean(const Reading *readings, size_t count, double miss_chance);

/* The t that Student's distribution exceeds, on either side, with this chance. */
double student_t(double chance, unsigned freedom);

#endif
