/* Contenders in order of their worst scenario, which is what passes or fails a judge. */
#ifndef RANKING_H
#define RANKING_H

#include "story.h"

typedef struct {
    size_t contender;
    const Result *worst; /* a failure before any time */
    double typical_ns;   /* the geometric mean on the story's typical workloads, or NAN */
} Rank;

typedef struct {
    Rank *ranks; /* best first; the caller frees */
    size_t count;
    Label scope;   /* at the judge's size; in this run */
    Label typical; /* what that word means here; "" if the run has no typical workload */
} Ranking;

Ranking rank_contenders(const Summary *summary);
/* Each workload's largest scenario of the usual size or, in a run that has none, every scenario. */
bool is_ranked(const Summary *summary, size_t scenario);
Label ranked_scope(const Summary *summary);
/* Where it was worst: the workload, with its size unless that is the ranked one. */
Label worst_place(const Summary *summary, const Rank *rank);

/* Its time or, after a time-out, a lower bound on it; else NAN. */
static inline double time_or_bound(const Result *result) {
    return has_time(result) ? result->ns.value : result->bound_ns;
}

/* The contender that is at least 10% ahead of all that are timed alike, auto aside, with its lead
 * in `margin`. NOT_FOUND if there is none. */
size_t clear_winner(const Summary *summary, size_t scenario, double *margin);

#endif
