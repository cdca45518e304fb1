/* Who takes part in a run: solvers, their other builds, files and commands. */
#ifndef CLI_RUN_CONTENDERS_H
#define CLI_RUN_CONTENDERS_H

#include "base/error.h"
#include "command.h"
#include "measure/plan.h"

#include <stdbool.h>

bool choose_contenders(const Arguments *arguments, Plan *plan, Error *error); /* and the baseline */

#endif
