/* Every question about a run, answered once and as a value. The views only format these. */
#ifndef ANALYSIS_H
#define ANALYSIS_H

#include "findings.h"
#include "pairs.h"
#include "ranking.h"

typedef struct {
    Summary summary;
    Pairs pairs;
    Ranking ranking;
    Sweeps sweeps;

    double waiting_share; /* of the timed work's wall time, in which other programs had its core */
    bool is_disturbed;    /* enough to be said at the top of every view */
    bool has_users_code, has_wrong_answer;
    /* Its contenders are two builds of the same solvers, or functions of the user's and
     * no others. */
    bool compares_versions;

    /* The lesson's three solvers, each a contender or NOT_FOUND. */
    size_t plain, improved, fast;
    /* The scenario where the improved one gains most. NOT_FOUND if the run does not teach that. */
    size_t headline;
    /* The headline's input, if it is one word on the judge's board; else it has no words. */
    Case example;
    bool has_repetition; /* there, the plain solver takes many more steps than the improved one */
    /* Its time over the plain one's in each scenario; NULL without a headline. */
    Comparison *improvements;

    Finding *findings;
    size_t finding_count;
} Analysis;

/* Whether or not these succeed, the caller frees the analysis. */
bool analysis_load(Analysis *analysis, const char *folder, Error *error);
bool analysis_make(Analysis *analysis, Error *error); /* from its summary's run */
void analysis_free(Analysis *analysis);

/* The steps of analysis_make that give the findings. */
void add_finding(Analysis *analysis, Finding finding);
void find_lesson(Analysis *analysis);
void find_findings(Analysis *analysis);

#endif
