/* The schedule of a run. The scenarios are opened in sections, and each section has its pilots and
 * then its rounds. So a scenario's rounds are spread over the run, and the points of a sweep meet
 * the same machine. */
#ifndef MEASURE_SCHEDULE_H
#define MEASURE_SCHEDULE_H

#include "base/error.h"
#include "plan.h"

#include <stdbool.h>

/* Takes every sample, into `out` or else a new folder under results/. False on Ctrl-C or a failure.
 * Once the run has begun `*folder` names it, for the caller to free. */
bool plan_carry_out(Plan *plan, const char *out, char **folder, Error *error);

#endif
