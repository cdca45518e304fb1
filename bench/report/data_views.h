/* The files of a run folder that are for programs to read: see docs/reference/run-folder.md. */
#ifndef DATA_VIEWS_H
#define DATA_VIEWS_H

#include "analysis/analysis.h"

void summary_csv(const Analysis *analysis, Text *csv);
void pairs_csv(const Analysis *analysis, Text *csv);
void growth_csv(const Analysis *analysis, Text *csv);

/* These two are in Google Benchmark's format. The first has every round, and each result's time as
 * an aggregate. The second has one plain entry for each result. */
void benchmark_json(const Analysis *analysis, Text *json);
void medians_json(const Analysis *analysis, Text *json);

#endif
