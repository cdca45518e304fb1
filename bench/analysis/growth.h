/* A run's sweeps, and the law that each contender follows along each. */
#ifndef GROWTH_H
#define GROWTH_H

#include "stats/fit.h"
#include "table.h"

/* AXIS_COUNT is the size of the word list, and is swept only where the unit is the board. */
typedef enum { AXIS_LENGTH, AXIS_CELLS, AXIS_COUNT, AXES } Axis;
typedef enum { MEASURE_TIME, MEASURE_STEPS } Measure;

/* Two or more scenarios that differ only along one axis, in ascending order. */
typedef struct Sweep {
    Axis axis;
    size_t *scenarios, count;
    Fit *fits; /* two for each contender, by Measure */
} Sweep;

void find_sweeps(Summary *summary);
void find_laws(const Summary *summary, Sweep *sweep, size_t contender); /* fills in its fits */
void free_sweeps(Summary *summary);
double position_on(Axis axis, const Scenario *scenario);

static inline Fit fit_of(const Sweep *sweep, size_t contender, Measure measure) {
    return sweep->fits[2 * contender + measure];
}

/* Steps, which are exact, if they follow a law; else time. */
static inline Measure surest_measure(const Sweep *sweep, size_t contender) {
    return fit_of(sweep, contender, MEASURE_STEPS).model == MODEL_UNCLEAR ? MEASURE_TIME
                                                                          : MEASURE_STEPS;
}

/* False for a program of which no steps were counted. */
bool counts_steps(const Summary *summary, size_t contender);
void growth_csv(const Summary *summary, Text *csv);

#endif
