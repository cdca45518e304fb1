/* How many rounds each contender gets in a scenario, if any. */
#ifndef ROUND_BUDGET_H
#define ROUND_BUDGET_H

#include "analysis/findings.h"
#include "base/random.h"
#include "measurement.h"

#include <stdbool.h>
#include <stddef.h>

/* Is it not worth trying, after what it did in smaller scenarios? If so, this gives the sample the
 * status `skipped`, with the reason as its remark. */
bool is_skipped(Measurement *it);
/* Those of the round, shuffled in each scenario; first all that take turns. Returns how many. */
size_t list_due(Random *random, Measurement *section, size_t count, size_t round,
                Measurement **list);
/* Marks both of each pair whose interval is still too wide. Returns whether there are any. Only an
 * interval's width is looked at: to stop on a verdict would bias it. */
bool mark_loose(const Analysis *analysis, Measurement *list, size_t count);

#endif
