/* Solver by workload: the data for scripts/heat.gp. */
#ifndef CHARTS_HEAT_CHART_H
#define CHARTS_HEAT_CHART_H

#include "analysis/findings.h"
#include "charts.h"

#include <stdbool.h>

bool heat_chart(const Analysis *analysis, Chart *chart);

#endif
