/* A run in Google Benchmark's format, for other tools: see docs/comparing.md. */
#ifndef JSON_VIEW_H
#define JSON_VIEW_H

#include "analysis/summary.h"

/* benchmark.json: every round, and each result's median as an aggregate. */
void json_view(const Summary *summary, Text *json);
/* medians.json: one plain entry for each result, for tools that take every entry at face value. */
void medians_view(const Summary *summary, Text *json);

#endif
