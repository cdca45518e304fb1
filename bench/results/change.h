/* Judging the change between two runs. Pure functions; docs/method.md gives the reasons. */
#ifndef CHANGE_H
#define CHANGE_H

#include "summary.h"

typedef enum {
    CHANGE_NONE,
    CHANGE_FASTER,
    CHANGE_FEWER_STEPS,
    CHANGE_NOW_FINISHES,
    CHANGE_SLOWER, /* from here on, regressions */
    CHANGE_MORE_STEPS,
    CHANGE_NO_LONGER_FINISHES,
} ChangeKind;

typedef struct {
    const Result *before, *after;
    double ratio; /* of the times, after over before; NAN unless both finished */
    double noise; /* the factor that noise and drift together can explain */
    ChangeKind kind;
} Change;

typedef struct {
    Change *changes; /* for the caller to free: every result that both runs have */
    size_t count, timed, regressions;
    double mean_ratio;    /* geometric, over the `timed` changes */
    double machine_ratio; /* the same for the gauge */
    double drift;         /* the factor allowed for the scatter of scenarios between runs */
} Changes;

/* NULL if `summary` has no such result. */
const Result *counterpart(const Summary *summary, const Result *result);
/* `threshold` is a fraction, such as 0.1. */
Changes find_changes(const Summary *before, const Summary *after, double threshold);

#endif
