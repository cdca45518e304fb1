/* meta.csv: all that a view of the run needs to know besides the samples. */
#ifndef MEASURE_META_H
#define MEASURE_META_H

#include "base/text.h"
#include "plan.h"

/* Adds the rows of meta.csv. */
void plan_describe(const Plan *plan, Text *meta);

#endif
