/* A run's sweeps, and the growth law that each contender follows along each. */
#ifndef SWEEPS_H
#define SWEEPS_H

#include "growth_law.h"
#include "runfolder/sample.h"
#include "stats/fit.h"
#include "summary.h"

#include <stdbool.h>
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
    /* Of the sweeps along it, one on the usual board if there is such, then the one on which the
     * user's code is slowest, then the first; or NULL. */
    const Sweep *main;
} Sweeps;

Sweeps find_sweeps(const Summary *summary);
Model steepest_law(const Sweeps *sweeps, size_t contender); /* of all along the main axis */
/* Is `slow` exponential where `fast` is not, or does their ratio vary so much from scenario to
 * scenario that a mean would say nothing? */
bool grow_differently(const Summary *summary, const Sweeps *sweeps, size_t slow, size_t fast);
void sweeps_free(Sweeps *sweeps);

#endif
