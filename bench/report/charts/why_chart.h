/* How often naive expands each cell at each letter: the data for scripts/why.gp. */
#ifndef CHARTS_WHY_CHART_H
#define CHARTS_WHY_CHART_H

#include "analysis/findings.h"
#include "base/text.h"
#include "charts.h"

#include <stdbool.h>

/* Has the run one board and word on which naive repeats its steps? The pictures show those. */
bool has_repeating_example(const Analysis *analysis);
bool why_chart(const Analysis *analysis, Chart *chart);
/* The picture of why_chart in characters, for a report without gnuplot; nothing if it has none. */
void add_why_in_text(const Analysis *analysis, Text *text);

#endif
