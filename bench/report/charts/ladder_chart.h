/* The ranking by worst case: the data for scripts/ladder.gp. */
#ifndef CHARTS_LADDER_CHART_H
#define CHARTS_LADDER_CHART_H

#include "analysis/findings.h"
#include "charts.h"

#include <stdbool.h>

bool ladder_chart(const Analysis *analysis, Chart *chart);

#endif
