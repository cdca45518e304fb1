/* "Did my edit help?": a verdict on each pair of an old and a new contender, and the gate. */
#ifndef PAIRS_H
#define PAIRS_H

#include "comparison.h"
#include "runfolder/run.h"
#include "summary.h"
#include "sweeps.h"

#include <stdbool.h>
#include <stddef.h>

/* What --fail-slower makes of a comparison, from best to worst. */
typedef enum { GATE_PASSED, GATE_NOT_MEASURED, GATE_SLOWER, GATE_BROKEN } Gate;

typedef struct {
    Comparison comparison; /* the new time over the old */
    bool is_loose;         /* its interval is wider than the precision that was asked for */
    Gate gate;
} PairRow;

typedef struct {
    size_t old, new;    /* contenders, both timed in the same way */
    PairRow *scenarios; /* one for each of the run's */
    PairRow overall;    /* the geometric mean over the scenarios that both finished, */
    size_t finished;    /* which are this many */
    size_t wrong;       /* one of the two that answered wrongly, or NOT_FOUND */
    /* The scenarios that differ or fail the gate, the most important first. */
    size_t *notable, notable_count;
    bool grows_alike;
    size_t counted, more_steps, fewer_steps; /* scenarios; only of two builds of one solver */
    bool is_unchanged; /* no difference was found overall, and no scenario is notable */
} Pair;

typedef struct {
    Pair *pairs;
    size_t count;
    size_t comparisons;    /* that share the chance of a miss */
    bool are_the_question; /* the run had files, builds, a precision or a gate */
    bool any_is_loose, any_has_interval;
    Gate gate; /* the worst of all rows */
} Pairs;

/* Wrong code may be fast only because it is wrong, and no mean describes two that grow apart. */
static inline bool has_mean(const Pair *pair) {
    return pair->wrong == NOT_FOUND && pair->grows_alike;
}

/* The three steps, in their order. The second sets the summary's chance of a miss. */
Pairs choose_pairs(const Summary *summary, const Sweeps *sweeps);
void correct_intervals(Summary *summary, Pairs *pairs);
void compare_pairs(const Summary *summary, Pairs *pairs);
void pairs_free(Pairs *pairs);

#endif
