/* The growth laws that one contender follows along a sweep. */
#ifndef GROWTH_LAW_H
#define GROWTH_LAW_H

#include "runfolder/sample.h"
#include "stats/fit.h"
#include "summary.h"

#include <stdbool.h>
#include <stddef.h>

/* AXIS_COUNT is the size of the word list, and is swept only where the unit is the board. */
typedef enum { AXIS_LENGTH, AXIS_CELLS, AXIS_COUNT, AXES } Axis;
typedef enum { MEASURE_TIME, MEASURE_STEPS, MEASURES } Measure;

/* The results of one contender along a sweep. */
typedef struct {
    Axis axis;
    const Result **results;
    size_t count;
} Curve;

typedef struct {
    Fit fits[MEASURES];
    /* The steps, which are exact, if they follow a law and the time does not outgrow them. */
    Measure surest;
    bool is_exponential; /* by that measure */
    bool has_steps;      /* false for a program whose steps are not counted */
    bool is_hidden;      /* the time has no law, since most of it is a program's start-up */
    /* If the time outgrows the steps: where a step takes least, and the last size. Else NULL. */
    const Result *cheap_steps, *dear_steps;
} Growth;

double position_on(Axis axis, const Scenario *scenario);
Growth find_growth(Curve curve);
double step_ns_of(const Result *result);

static inline bool has_law(const Growth *growth) {
    return growth->fits[growth->surest].model != MODEL_UNCLEAR;
}

#endif
