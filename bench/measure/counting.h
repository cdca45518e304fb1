/* Steps and memory. They are counted in fresh processes of their own, while nothing is timed. */
#ifndef COUNTING_H
#define COUNTING_H

#include "base/error.h"
#include "contenders/protocol.h"
#include "measurement.h"
#include "plan.h"

#include <stdbool.h>
#include <stddef.h>

/* The time limit of a count. */
double counting_seconds(const Plan *plan);
/* Steps are counted only on questions that take less than this when they are timed. */
double most_ns_to_count(const Measurement *it);
/* The options for a worker that counts its memory and, if `with_steps`, its steps. */
WorkerOptions counting_options(const Measurement *it, bool with_steps);

/* For these contenders of one scenario, which have just been timed in process. False on Ctrl-C, or
 * on a failure of the harness's own. */
bool count_steps_and_memory(Measurement *const *list, size_t count, Error *error);

#endif
