/* The verdicts on pairs of an old and a new contender, in tables and in words. */
#ifndef PAIR_TABLES_H
#define PAIR_TABLES_H

#include "phrases.h"
#include "table.h"

/* Every scenario, if there are at most `most`; else that many of the notable ones. */
Table pair_table(const Summary *summary, const Pair *pair, size_t most, bool is_narrow);
Table overall_table(const Analysis *analysis, bool with_unchanged);
Label overall_sentence(const Summary *summary, const Pair *pair);
Label intervals_phrase(const Analysis *analysis);
Label gate_phrase(const Analysis *analysis); /* "" if the run has no gate */

#endif
