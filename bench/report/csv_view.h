/* The CSV files that are made from a run's samples: see docs/reference/run-folder.md. */
#ifndef REPORT_CSV_VIEW_H
#define REPORT_CSV_VIEW_H

#include "analysis/findings.h"
#include "base/text.h"

void summary_csv(const Analysis *analysis, Text *csv);
void pairs_csv(const Analysis *analysis, Text *csv);
void growth_csv(const Analysis *analysis, Text *csv);

#endif
