/* The verdicts on pairs of an old and a new contender, in tables and in words. */
#ifndef REPORT_PAIR_TABLES_H
#define REPORT_PAIR_TABLES_H

#include "analysis/findings.h"
#include "analysis/pairs.h"
#include "analysis/summary.h"
#include "base/label.h"
#include "base/text.h"
#include "table.h"

#include <stdbool.h>
#include <stddef.h>

/* Every scenario, if there are at most `most`; else that many of the notable ones. */
Table pair_table(const Summary *summary, const Pair *pair, size_t most, bool is_narrow);
Table overall_table(const Analysis *analysis, bool with_unchanged);
Label overall_sentence(const Summary *summary, const Pair *pair);
void add_steps_sentences(const Analysis *analysis, Text *text); /* where two builds differ */
Label intervals_phrase(const Analysis *analysis);
Label gate_phrase(const Analysis *analysis); /* "" if the run has no gate */

#endif
