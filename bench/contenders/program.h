/* Running a contender that is a whole program. Each returns false on Ctrl-C, or if it cannot be
 * run. */
#ifndef CONTENDERS_PROGRAM_H
#define CONTENDERS_PROGRAM_H

#include "base/error.h"
#include "contender.h"
#include "problem/input.h"
#include "process/process.h"

#include <stdbool.h>

bool program_time(const Contender *program, Limits limits, const Input *input, Outcome *outcome,
                  double *ns, Error *error);
/* These two give NAN if it fails. Its start-up is its time on one short word. */
bool program_time_start_up(const Contender *program, Limits limits, double *ns, Error *error);
bool program_count(const Contender *program, Limits limits, const Input *input, double *steps,
                   Error *error);

#endif
