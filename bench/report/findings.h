/* What a run shows, in sentences. Each is left out where the run has nothing to say on it. */
#ifndef FINDINGS_H
#define FINDINGS_H

#include "ranking.h"

typedef enum { IN_REPORT, ON_SCREEN } Prominence;

typedef struct {
    Topic topic;
    Prominence prominence;
    char *sentence;
} Finding;

typedef struct {
    Finding *findings;
    size_t count;
} Findings;

Findings find_findings(const Summary *summary);
void findings_free(Findings *findings);
void add_finding(Findings *findings, Topic topic, Prominence prominence,
                 char *sentence); /* takes it */

/* ---- The story's argument (argument.c) ---- */

/* Where the mended solver gains most on the plain one, at the usual size if it can be told there.
 * NOT_FOUND if the run does not compare them, or is paired. */
size_t headline_scenario(const Summary *summary);
void add_argument(const Summary *summary, size_t headline, Findings *findings);
/* How many times slower the remedy makes the plain solver, where it clearly does; else NAN. */
double remedy_cost(const Summary *summary, size_t scenario);

#endif
