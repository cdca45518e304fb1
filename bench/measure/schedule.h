/* The schedule of a run. A round goes through the scenarios one after the other, so that each
 * scenario's samples are spread over the run. If their questions are too large to be kept together,
 * the scenarios are measured in sections. */
#ifndef MEASURE_SCHEDULE_H
#define MEASURE_SCHEDULE_H

#include "base/error.h"
#include "plan.h"

#include <stdbool.h>

/* Takes every sample, into `out` or else a new folder under results/. False on Ctrl-C or a failure.
 * Once the run has begun `*folder` names it, for the caller to free. */
bool plan_carry_out(Plan *plan, const char *out, char **folder, Error *error);

#endif
