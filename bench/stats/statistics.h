/* Medians, and values with intervals. Pure functions; NAN stands for "not known". */
#ifndef STATISTICS_H
#define STATISTICS_H

#include <math.h>
#include <stddef.h>

typedef struct {
    double value, low, high;
} Estimate;

#define UNKNOWN_ESTIMATE ((Estimate){NAN, NAN, NAN})

double median(double *values, size_t count); /* sorts the values */

static inline Estimate estimate_scaled(Estimate estimate, double factor) {
    return (Estimate){estimate.value * factor, estimate.low * factor, estimate.high * factor};
}

static inline Estimate estimate_inverse(Estimate estimate) {
    return (Estimate){1 / estimate.value, 1 / estimate.high, 1 / estimate.low};
}

#endif
