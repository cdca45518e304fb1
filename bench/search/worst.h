/* `worst`: searching for the input that costs a solver or a program the most work. */
#ifndef WORST_H
#define WORST_H

#include "anneal.h"
#include "target.h"

typedef struct {
    Shape shape;
    double seconds;
    uint64_t seed;
    bool uses_traps;
} WorstOptions;

typedef struct {
    enum { WORST_COUNTED, WORST_UNFINISHED, WORST_CRASHED } kind;
    Candidate candidate; /* its steps are known only if it was counted */
    double seconds;      /* for which an unfinished one had run */
    Label crash;
} Worst;

/* The best input found in the time, or before Ctrl-C. */
bool find_worst(Target *target, const WorstOptions *options, Worst *worst, Error *error);
Input candidate_input(const Candidate *candidate, Shape shape, RuleId rule);

#endif
