/* A run's sweeps, and the growth law that each contender follows along each. */
#ifndef SWEEPS_H
#define SWEEPS_H

#include "growth_law.h"
#include "runfolder/sample.h"
#include "summary.h"

#include <stddef.h>

/* Two or more scenarios that differ only along one axis, in ascending order. */
typedef struct {
    Axis axis;
    Scenario fixed; /* what they have in common; the axis itself is 0 */
    size_t *scenarios, count;
    Growth *growths; /* one for each contender */
    size_t steepest; /* the contender whose steps grow fastest, or NOT_FOUND if none have a law */
} Sweep;

typedef struct {
    Sweep *sweeps;
    size_t count;
    Axis main_axis; /* along which the rule's lesson shows */
    /* Of the sweeps along it, the first on the usual board, else the first; or NULL. */
    const Sweep *main;
} Sweeps;

Sweeps find_sweeps(const Summary *summary);
void sweeps_free(Sweeps *sweeps);

#endif
