/* Trying one contender on all the traps, with words so short that this is quick. */
#ifndef TRAP_TRIAL_H
#define TRAP_TRIAL_H

#include "base/error.h"
#include "measurement.h"
#include "workloads/workload.h"

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    /* By the index of workload_at; 0 for one that is no trap. They are steps where the contender
     * has any, so that they repeat, and else times. A failure costs INFINITY. */
    double costs[MOST_WORKLOADS];
    size_t worst;
    double full_ns; /* a rough forecast for the worst one with ten letters */
} TrapCosts;

/* `it` has passed the quiz. False on Ctrl-C, or on a failure of the harness's own. */
bool try_traps(const Measurement *it, int file, TrapCosts *costs, Error *error);

#endif
