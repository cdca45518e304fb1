/* What a run is on: the suite, every combination of what is named, or the user's own input. */
#ifndef CLI_RUN_SCENARIOS_H
#define CLI_RUN_SCENARIOS_H

#include "base/error.h"
#include "command.h"
#include "measure/plan.h"

#include <stdbool.h>

bool choose_scenarios(const Arguments *arguments, Plan *plan, Error *error);

#endif
