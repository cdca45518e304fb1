/* Results in words, for the terminal, the pages and the charts alike. */
#ifndef PHRASES_H
#define PHRASES_H

#include "problem/judge_limits.h"
#include "results/summary.h"

/* The judge's 10 s, shared among its 500 words. */
#define JUDGE_NS_PER_WORD (JUDGE_SECONDS * 1e9 / (JUDGE_CASES * JUDGE_WORDS))

#define PROGRAM_MARK "†"
#define PROGRAM_NOTE                                                                               \
    PROGRAM_MARK " An outside program is timed as a whole process, with its start-up, reading "    \
                 "and printing. The built-in solvers pay for none of those, so such a comparison " \
                 "is not like for like."

Label contender_label(const Summary *summary, size_t contender); /* an outside program is marked */
Label contender_label_within(const Summary *summary, size_t contender, size_t name_width);
Label time_phrase(const Result *result);   /* 1.20 µs; > 3 s; skipped */
Label spread_phrase(const Result *result); /* ±1.2%, or nothing */
Label steps_phrase(const Result *result);
Label speedup_phrase(Estimate speedup); /* 2.10× faster (2.05–2.20); no difference found */
/* The comparison with the baseline or the reason that there is no time, and what else to know. */
void add_remarks(const Summary *summary, size_t scenario, size_t contender, Text *text);

Label machine_phrase(const Run *run);

typedef struct {
    char **sentences;
    size_t count;
} Findings;

/* The first, where the run has both, is naive against dp. */
Findings find_findings(const Summary *summary);
void findings_free(Findings *findings);

#endif
