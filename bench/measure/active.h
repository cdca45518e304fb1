/* The state of a scenario between its rounds. */
#ifndef ACTIVE_H
#define ACTIVE_H

#include "analysis/analysis.h"
#include "plan.h"

/* How one contender stands in one scenario. */
typedef struct {
    Status status; /* unless it is ok, the contender has left the scenario */
    double spent_ns;
    bool needs_more; /* rounds, for the precision of a pair */
    Copies copies;
} Standing;

/* A scenario whose rounds are under way. */
typedef struct {
    const PlannedScenario *planned;
    PreparedInput prepared;
    Standing *standings;
} Active;

/* precision.c: marks both of each pair whose interval is still too wide, as the report would work
 * it out. Returns whether there are any. */
bool mark_loose(const Analysis *analysis, Active *batch, size_t count);

#endif
