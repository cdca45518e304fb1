/* Medians and their intervals. Pure functions; NAN stands for "not known". */
#ifndef STATISTICS_H
#define STATISTICS_H

#include <math.h>
#include <stddef.h>

typedef struct {
    double value, low, high;
} Estimate;

#define UNKNOWN_ESTIMATE ((Estimate){NAN, NAN, NAN})

/* Both sort the values. */
double median(double *values, size_t count);
/* The median with its 95% sign-test interval; under six values there is no interval. */
Estimate estimate_median(double *values, size_t count);

/* The interval runs from the rank-th smallest value to the rank-th largest; 0 if there is none. */
size_t sign_test_rank(size_t count);

static inline Estimate estimate_scaled(Estimate estimate, double factor) {
    return (Estimate){estimate.value * factor, estimate.low * factor, estimate.high * factor};
}

static inline Estimate estimate_inverse(Estimate estimate) {
    return (Estimate){1 / estimate.value, 1 / estimate.high, 1 / estimate.low};
}

#endif
