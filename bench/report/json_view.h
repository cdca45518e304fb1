/* The JSON files that are made from a run's samples: see docs/reference/run-folder.md. */
#ifndef REPORT_JSON_VIEW_H
#define REPORT_JSON_VIEW_H

#include "analysis/findings.h"
#include "base/text.h"

/* These two are in Google Benchmark's format. The first has every round, and each result's time as
 * an aggregate. The second has one plain entry for each result. */
void benchmark_json(const Analysis *analysis, Text *json);
void medians_json(const Analysis *analysis, Text *json);

#endif
