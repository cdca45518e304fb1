/* Verdicts on the change between two runs. Pure functions; docs/reference/comparing.md gives the
 * reasons. */
#ifndef CHANGES_H
#define CHANGES_H

#include "shift.h"
#include "summary.h"

#include <stdbool.h>
#include <stddef.h>

typedef enum {
    CHANGE_NONE,
    CHANGE_OTHER_INPUT,  /* not compared */
    CHANGE_OTHER_TIMING, /* not compared: the two runs timed it in different ways */
    CHANGE_FASTER,
    CHANGE_FEWER_STEPS,
    CHANGE_NOW_FINISHES,
    CHANGE_SLOWER, /* from here on, regressions */
    CHANGE_MORE_STEPS,
    CHANGE_NO_LONGER_FINISHES,
} ChangeKind;

typedef struct {
    Match match; /* of a contender's change: its first scenario */
    Shift shift; /* NO_SHIFT unless both finished, and are compared */
    ChangeKind kind;
} Change;

typedef struct {
    Change *results; /* every one that both runs have, in the order of the new run */
    size_t result_count;
    Change *contenders; /* each that was timed in two scenarios or more, over all of them */
    size_t contender_count;
    double threshold, miss_chance;
    size_t regressions; /* a contender counts only if none of its results is slower */
    size_t timed, old_results;
    size_t missing, unlike; /* of the old results: not in the new run; there, but not compared */
    double mean_ratio;      /* geometric, over the `timed` results */
    double machine_ratio;   /* the same for the gauge */
    size_t doubtful;      /* results that slowed by more than the threshold, but within the noise */
    bool is_incomplete;   /* a run was interrupted, or some old result was not compared */
    bool has_overlap;     /* the runs have a scenario and a contender's name in common */
    bool shares_scenario; /* whatever the contenders' names */
} Changes;

/* `threshold` is a fraction, such as 0.1. */
Changes find_changes(const Summary *before, const Summary *after, double threshold);
void changes_free(Changes *changes);

/* The result in `other` of the same scenario and code; NULL if there is none. */
const Result *counterpart(const Result *result, const Summary *other);

#endif
