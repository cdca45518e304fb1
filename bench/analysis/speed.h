/* A shared or throttled machine changes speed, and not by the same factor for all code. So times
 * that were not taken side by side are set against each other at one speed, read from the gauge. */
#ifndef SPEED_H
#define SPEED_H

#include "table.h"

/* A range of the gauge. A sample with no gauge is in every range. */
typedef struct {
    double low, high;
} Speed;

#define ANY_SPEED ((Speed){0, INFINITY})

/* The narrow range that holds samples of the most of these results, and then the most samples. */
Speed shared_speed(const Result *const *results, size_t count);

/* The rounds that a result ran at some speed. */
typedef struct {
    double *times; /* per unit, ascending; for the caller to free */
    size_t count;
    double ns, gauge_ns; /* medians */
} Rounds;

Rounds rounds_at(const Result *result, Speed speed);

#endif
