/* What the views tell under each rule: the question, the solvers that answer it, and where. */
#ifndef STORY_H
#define STORY_H

#include "analysis/summary.h"
#include "problem/judge_limits.h"

/* The judge's 10 s, shared among its 500 words. */
#define JUDGE_NS_PER_WORD (JUDGE_SECONDS * 1e9 / (JUDGE_CASES * JUDGE_WORDS))

/* The plain solver, the one that mends it, and the one that is faster still. */
typedef enum { LEAD_PLAIN, LEAD_MENDED, LEAD_FAST, LEADS } Lead;

/* The parts of the argument, in its order. */
typedef enum { TOPIC_ANSWER, TOPIC_WHY, TOPIC_WORST, TOPIC_COST, TOPIC_FASTER, TOPICS } Topic;

typedef struct {
    const char *question;
    const char *leads[LEADS];
    const char *shortcuts;    /* the plain solver behind some, which mends nothing */
    const char *waste;        /* what the plain solver does that the mended one does not */
    const char *remedy;       /* what mends it */
    const char *cost_heading; /* of TOPIC_COST */
    Axis axis;                /* of the chart on the first screen */
    Shape usual;              /* the board, and the longest words and lists, that are ranked */

    const char *typical[4]; /* the workloads that are not built to be hard; NULL-ended */
    bool is_algospot;       /* so there is a judge, and a cache to draw */
} Story;

const Story *story_of(const Summary *summary);

/* Not a user's file or program, which may have any name. */
bool is_built_in(const Summary *summary, size_t contender);
/* Both give NOT_FOUND if the run lacks that built-in solver. */
size_t find_built_in(const Summary *summary, const char *name);
size_t find_lead(const Summary *summary, Lead lead);
bool has_users_contender(const Summary *summary);

bool is_usual(const Summary *summary, Shape shape);
bool has_budget(const Summary *summary, Shape shape); /* the judge's, which is for its sizes only */
bool is_standard_suite(const Summary *summary);
/* The run is about the verdicts on its pairs, and no view gives a second ratio for the same two. */
bool is_paired(const Summary *summary);
/* Of the sweeps along the story's axis, the first on the usual board, else the first; or NULL. */
const Sweep *lead_sweep(const Summary *summary);

#endif
