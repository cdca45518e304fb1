/* The timing loop. The workers of a scenario take short turns on one core, so that all of them meet
 * the same states of the machine. docs/reference/method.md describes it, with an example. */
#ifndef TURNS_H
#define TURNS_H

#include "base/error.h"
#include "measurement.h"
#include "worker.h"

#include <stdbool.h>
#include <stddef.h>

/* Takes a sample of each of these contenders of one scenario, whose samples have begun. `workers`
 * has one for each contender of the plan. False on Ctrl-C, or on a failure of the harness's own. */
bool take_turns(Measurement *const *list, size_t count, Worker *workers, Error *error);

#endif
