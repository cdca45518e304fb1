/* Loading a user's solver into this process. */
#ifndef SOLVER_LOAD_H
#define SOLVER_LOAD_H

#include "base/error.h"
#include "problem/input.h"
#include "problem/solver.h"

#include <stdbool.h>

/* Loads what build_plugin made, for good. The user's code runs from here on: call it in a child. */
bool solver_load(RuleId rule, const char *path, Solver *solver, Error *error);

#endif
