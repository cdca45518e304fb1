/* Who is fastest in each scenario, and the contenders in order of their worst scenario, which is
 * what passes or fails a judge. */
#ifndef RANKING_H
#define RANKING_H

#include "comparison.h"
#include "problem/input.h"
#include "problem/judge_limits.h" /* IWYU pragma: keep */
#include "problem/rule.h"
#include "runfolder/run.h"
#include "summary.h"

#include <stdbool.h>
#include <stddef.h>

/* The judge's 10 s, shared among its 500 words. */
#define JUDGE_NS_PER_WORD (JUDGE_SECONDS * 1e9 / (JUDGE_CASES * JUDGE_WORDS))

typedef struct {
    /* It is its workload's largest of the usual size. In a run that has none, all are ranked. */
    bool is_ranked;
    size_t fastest; /* the right contender with the least time, or NOT_FOUND */
    /* The one that is faster than all others of its kind, or NOT_FOUND. auto uses the others'
     * methods, so it stays out of their contests, and a view that names a winner must say so. */
    size_t winner;
} Contest;

typedef struct {
    size_t place;        /* from 1; it is shared with the one above, unless that one is faster; 0 if
                            start-up hides its time */
    const Result *worst; /* a failure is worse than any time */
    double typical_ns;   /* the geometric mean on the lesson's typical workloads, or NAN */
    double most_typical_ns; /* a bound on that, even where start-up hides some of the times */
    /* A forecast for the judge's largest file at its worst, or a bound on that. NAN if the
     * run says nothing of it, and for a built-in solver that is within the limit and not of the
     * lesson. */
    double judge_ns;
    bool is_lower_bound; /* that forecast: it timed out, or met no trap of the judge's length */
    bool is_too_slow;    /* for the judge, beyond doubt */
    double memory_kib;   /* the most in any scenario, or NAN */
    /* Its worst time over that of the last right contender before it, in the order given. */
    Comparison gain;
} Rank;

typedef struct {
    Contest *contests; /* one for each scenario */
    size_t automatic;  /* auto, if it has two rivals or more; else NOT_FOUND */
    Rank *ranks;       /* best first */
    size_t count;
    Shape size;             /* the largest that is ranked and usual; all zeros if there is none */
    const char *typical[4]; /* the typical workloads that are ranked; NULL-ended */
} Ranking;

Ranking rank_contenders(const Summary *summary);
const Rank *rank_for(const Ranking *ranking, const ContenderInfo *who); /* NULL if it has none */
void ranking_free(Ranking *ranking);
bool is_typical(const Summary *summary, const Ranking *ranking, size_t scenario); /* and ranked */

static inline size_t contender_of(const Summary *summary, const Result *result) {
    return (size_t)(result->who - summary->run.contenders);
}

/* The judge's time limit applies only to its own sizes. */
static inline bool has_budget(const Summary *summary, Shape shape) {
    return summary->rule->has_judge && is_usual_shape(summary->run.rule, shape);
}

#endif
