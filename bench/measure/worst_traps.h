/* Adding each contender's own worst trap to a run. */
#ifndef WORST_TRAPS_H
#define WORST_TRAPS_H

#include "base/error.h"
#include "measurement.h"
#include "plan.h"

#include <stdbool.h>

/* `quizzed` has each contender's result in the quiz. False on Ctrl-C, or on a failure of the
 * harness's own. */
bool add_worst_traps(Plan *plan, const Measurement *quizzed, int file, Error *error);

#endif
