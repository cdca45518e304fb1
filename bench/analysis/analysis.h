/* Every question about a run, answered once and as a value. findings.h has the type. */
#ifndef ANALYSIS_H
#define ANALYSIS_H

#include "base/error.h"
#include "findings.h"

#include <stdbool.h>

/* Whether or not these succeed, the caller frees the analysis. */
bool analysis_load(Analysis *analysis, const char *folder, Error *error);
bool analysis_make(Analysis *analysis, Error *error); /* from its summary's run */
void analysis_free(Analysis *analysis);

#endif
