/* How many rounds a scenario gets, and who is left out of it. A `row` is the measurements of one
 * scenario. All of them that are still going have the same rounds. */
#ifndef ROUND_BUDGET_H
#define ROUND_BUDGET_H

#include "analysis/findings.h"
#include "measurement.h"

#include <stdbool.h>
#include <stddef.h>

/* Before its first round: what the contender did in smaller scenarios shows that its boards will be
 * long, or that it is not worth trying. Then its status becomes `skipped`, with the reason. */
void learn_from_smaller_scenarios(Measurement *it);
/* As far as its rounds so far tell, and without those that a precision adds. */
size_t rounds_expected(const Measurement *row);
/* A scenario with fewer rounds than the run has them spread evenly over it. */
bool is_due(const Measurement *row, size_t round);
/* Marks each row in which some pair's interval is still too wide. Returns whether there are any.
 * Only an interval's width is looked at: to stop on a verdict would bias it. */
bool mark_loose(const Analysis *analysis, Measurement *rows, size_t count);

#endif
