/* "Did my edit help?": a verdict on each pair of an old and a new version in one run. */
#ifndef PAIRS_H
#define PAIRS_H

#include "table.h"

/* Where code lies in memory moves a time by up to this share, so no smaller change is claimed.
 * docs/method.md has the measurement. */
#define LAYOUT_BIAS 0.01

typedef enum { PAIR_SAME, PAIR_FASTER, PAIR_SLOWER, PAIR_UNKNOWN } PairVerdict;
extern const char *const pair_verdict_names[]; /* the last is "": one of the two has no time */

typedef struct {
    /* The new time over the old. If one of them timed out, only `low` or only `high` is known. */
    Estimate ratio;
    PairVerdict verdict;
    bool is_loose;   /* its interval is wider than the precision that was asked for */
    bool fails_gate; /* of --fail-slower: slower beyond doubt, or broken where the old one is not */
} Comparison;

typedef struct {
    size_t old, new;       /* contenders, both timed in the same way */
    Comparison *scenarios; /* one for each of the run's */
    Comparison overall;    /* the geometric mean over the scenarios that both finished, */
    size_t finished;       /* which are this many */
} Pair;

typedef struct {
    Pair *pairs;
    size_t count;
    bool asked_for;     /* the run was about them: it had files, builds, a precision or a gate */
    double precision;   /* as a share, or NAN */
    double fail_slower; /* likewise */
    bool gate_failed;
} Pairs;

/* The intervals of all scenarios and pairs hold together with 95% confidence, as do the overall
 * ones. */
Pairs find_pairs(const Summary *summary);
void pairs_free(Pairs *pairs);

void pairs_csv(const Summary *summary, Text *csv);

#endif
