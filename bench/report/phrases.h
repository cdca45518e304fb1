/* Results in words, for the terminal, the pages and the charts alike. */
#ifndef PHRASES_H
#define PHRASES_H

#include "analysis/comparison.h"
#include "analysis/findings.h"
#include "analysis/ranking.h"
#include "analysis/summary.h"
#include "base/label.h"
#include "runfolder/run.h"
#include "runfolder/sample.h"

#include <stdbool.h>
#include <stddef.h>

#define PROGRAM_MARK "†"

Label program_note(const Summary *summary); /* or "" if there is none */
Label contender_label(const ContenderInfo *who);
Label contender_label_within(const ContenderInfo *who, size_t name_width);
bool has_other_language(const ContenderInfo *who, const ContenderInfo *other); /* for certain */
Label name_beside(const ContenderInfo *who, const ContenderInfo *other);       /* memo (Python) */
Label scenario_phrase(const Summary *summary, const Scenario *scenario);
Label ranked_scope(const Analysis *analysis);    /* on 5x5 with 10 letters; in this run */
Label typical_workloads(const Ranking *ranking); /* planted and random */

Label time_phrase(const Result *result); /* 1.20 µs; > 3 s; skipped */
Label forecast_phrase(const Rank *rank); /* for the judge: about 6.4 ms; over 25 minutes */
Label steps_phrase(const Result *result);
Label bytes_phrase(const Result *result); /* that it allocates at most, or "" */

/* A small change reads best in percent, and a large one as a factor. */
bool reads_in_percent(Comparison comparison);
Label factor_phrase(Comparison comparison);     /* 4.5%; 2.10×; over 430× */
Label bound_phrase(double possible_change);     /* within ±0.4% */
Label change_phrase(Comparison comparison);     /* 2.10× faster; about as fast */
Label comparison_phrase(Comparison comparison); /* 2.10× faster (2.05–2.20) */
/* The same as a sentence. */
Label comparison_sentence(const ContenderInfo *who, const ContenderInfo *other,
                          Comparison comparison);

Label machine_phrase(const Run *run);
Label word_list_phrase(const Run *run);       /* where it came from, or "" */
Label build_phrase(const ContenderInfo *who); /* its own compiler and flags, or "" */

/* What every view says before anything else: that the run was disturbed or interrupted, or "". */
Label warning_phrase(const Analysis *analysis);

#endif
