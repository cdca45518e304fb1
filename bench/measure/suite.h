/* The standard suite of each rule. */
#ifndef MEASURE_SUITE_H
#define MEASURE_SUITE_H

#include "plan.h"

#include <stdbool.h>

/* The rule's standard suite or, for users' code, the part of it at the game's own size. */
void plan_add_suite(Plan *plan, bool small_only);

#endif
