/* What a run's samples come to: the table of results, and a law for each sweep. */
#ifndef SUMMARY_H
#define SUMMARY_H

#include "growth.h"
#include "table.h"

/* Whether or not these succeed, the caller frees the summary. */
bool summary_load(Summary *summary, const char *folder, Error *error);
bool summary_make(Summary *summary, Error *error); /* from its run */
void summary_free(Summary *summary);

void summary_csv(const Summary *summary, Text *csv);

#endif
