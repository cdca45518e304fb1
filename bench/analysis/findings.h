/* What a run shows, as values. report/sentences.c puts each into words. */
#ifndef FINDINGS_H
#define FINDINGS_H

#include "sweeps.h"

/* The parts of the report, in their order. */
typedef enum { TOPIC_ANSWER, TOPIC_WHY, TOPIC_WORST, TOPIC_COST, TOPIC_FASTER, TOPICS } Topic;

/* Each comment says what the fields of a Finding hold. */
typedef enum {
    FINDING_WRONG,     /* `result` is the first of `count` wrong ones */
    FINDING_CRASH,     /* likewise */
    FINDING_REMEMBERS, /* likewise */
    FINDING_MEMORY, /* the improved solver needs most in `result`, and `other` is the headline's */
    FINDING_HEADLINE,    /* the improved solver's `result` against the plain one's, the `other` */
    FINDING_REPETITION,  /* the plain solver's `result` has many more steps than the `other` */
    FINDING_GROWTH,      /* the law of `result`'s contender along the `sweep` */
    FINDING_OVER_BUDGET, /* `result` is too slow for the judge */
    FINDING_OVERHEAD,    /* it is slower in `count` of `total` scenarios, and most so in `result` */
    FINDING_BREAK_EVEN,  /* from `result` on, it beats the `other`; `count` smaller lists did not */
    FINDING_PAY_BACK,    /* compiling `result`'s list is won back after `least` boards */
    FINDING_COMPILING,   /* `result` is the first of the row with the longest list */
    FINDING_FASTER_STILL, /* in each ranked scenario, `least` to `most` times faster than `other` */
    FINDING_TUNING,       /* likewise, with the same steps */
    FINDING_BEST_OVERALL, /* it gains most on the `other`, over `total` scenarios */
    FINDING_WINS,         /* it wins `count` of `total` scenarios, and `result` by the most */
    FINDING_AUTO,         /* against the best of the others: `least` on average, `most` at worst */
    FINDING_RENAMED,      /* `result`'s contender has another name today */
    FINDING_TIME, /* there is nothing but `result` to tell, or not even that if it is NULL */
    FINDING_KINDS,
} FindingKind;

/* Where there is no room for all, the screen leaves out the optional ones, from the last. */
typedef enum { IN_REPORT, OPTIONAL_ON_SCREEN, ON_SCREEN } Prominence;

typedef struct {
    FindingKind kind;
    Topic topic;
    Prominence prominence;
    const Result *result, *other;
    Comparison comparison; /* `result` over the `other` */
    const Sweep *sweep;
    size_t count, total;
    double least, most;
    bool can_be_checked; /* the failure is of a user's code, and the rule has a judge */
} Finding;

#endif
