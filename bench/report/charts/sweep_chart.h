/* Time or steps along a sweep: the data for scripts/lines.gp. */
#ifndef CHARTS_SWEEP_CHART_H
#define CHARTS_SWEEP_CHART_H

#include "analysis/findings.h"
#include "analysis/growth_law.h"
#include "analysis/sweeps.h"
#include "charts.h"

#include <stdbool.h>

bool sweep_chart(const Analysis *analysis, const Sweep *sweep, Measure measure, Chart *chart);
/* The main sweep with only the lesson's two contenders, or with all if the run has no lesson. */
bool lesson_chart(const Analysis *analysis, Measure measure, Chart *chart);
Topic topic_of(Axis axis); /* the part of the report that shows the times along it */

#endif
