/* What a run shows, as values. The views only format these. */
#ifndef FINDINGS_H
#define FINDINGS_H

#include "comparison.h"
#include "pairs.h"
#include "problem/input.h"
#include "ranking.h"
#include "summary.h"
#include "sweeps.h"

#include <stdbool.h>
#include <stddef.h>

/* The parts of the report, in their order. */
typedef enum { TOPIC_ANSWER, TOPIC_WHY, TOPIC_WORST, TOPIC_COST, TOPIC_FASTER, TOPICS } Topic;

/* Each comment says what the fields of a Finding hold. report/sentences.c has the words. */
typedef enum {
    FINDING_WRONG,     /* `result` is the first of `count` wrong ones */
    FINDING_CRASH,     /* likewise */
    FINDING_REMEMBERS, /* likewise */
    FINDING_NOT_TIMED, /* the note of `result` says why its contender was skipped throughout */
    FINDING_SET_UP,    /* the first call of `result` took long */
    FINDING_MEMORY, /* the improved solver needs most in `result`, and `other` is the headline's */
    FINDING_HEADLINE,     /* `result` against the `other`, in the other's worst case */
    FINDING_BEYOND,       /* the same two at the next size, where the `other` timed out */
    FINDING_ORDINARY,     /* `count` rows differ, `total` are not known, and `most` bounds all */
    FINDING_STEPS,        /* of the plain solver's `result` and the `other`, if they were counted */
    FINDING_GROWTH,       /* the law of `result`'s contender along the `sweep` */
    FINDING_JUDGE,        /* the ranks that have a judge_ns */
    FINDING_MEMORY_LIMIT, /* `result` uses `most` KiB, where the judge allows `least` */
    FINDING_TRAP,         /* the headline is on a trap, and `result` is of the one that it hurts */
    FINDING_OVERHEAD,   /* it is slower in `count` of `total` scenarios, and most so in `result` */
    FINDING_BREAK_EVEN, /* from `result` on, it beats the `other`; `count` smaller lists did not */
    FINDING_PAY_BACK,   /* compiling `result`'s list is won back after `least` boards */
    FINDING_FASTER_STILL, /* `least` to `most` times faster, with `count` to `total` words */
    FINDING_TUNING,       /* likewise, with the same steps */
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
    Comparison last;       /* if that is one end of a range, this is the other */
    const Sweep *sweep;
    size_t count, total;
    double least, most;
    /* A failure of a user's code, under a rule with a judge, is within its limits or outside. */
    bool can_be_checked, is_outside_limits;
} Finding;

typedef struct {
    Summary summary;
    Pairs pairs;
    Ranking ranking;
    Sweeps sweeps;

    double waiting_share; /* of the timed work's wall time, in which other programs had its core */
    bool is_disturbed;    /* enough to be said in every view */
    bool has_users_code, has_wrong_answer;
    /* It compares two builds of the same solvers, or only functions that grow alike. */
    bool is_about_an_edit;
    bool lists_versions; /* it has three or more of the user's files or commands */
    bool is_default_lesson, is_users_lesson; /* one of the lesson's two is a user's code */
    bool has_repetition; /* in the headline, the plain one repeats its work as naive does */

    /* The lesson's contenders, or NOT_FOUND: two that grow differently, and one that is faster
     * still. By default they are the rule's own, such as naive, dp and bitset. */
    size_t plain, improved, fast;
    /* The scenario where the improved one gains most. NOT_FOUND if the run has no lesson. */
    size_t headline;
    /* The headline's board and first word, if it is a trap of the judge's size; else it has no
     * words. */
    Case example;
    /* The improved one's time over the plain one's in each scenario; NULL without a lesson. */
    Comparison *improvements;

    Finding *findings;
    size_t finding_count;
} Analysis;

void add_finding(Analysis *analysis, Finding finding);
/* A finding for the screen, on two contenders in one scenario. */
Finding between(const Summary *summary, FindingKind kind, Topic topic, size_t scenario,
                size_t contender, size_t other);
/* Adds the findings that any contenders may have. The lesson comes first. */
void find_findings(Analysis *analysis);

#endif
