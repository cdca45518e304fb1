/* `worst`: searching for the input that costs a solver or a program the most work. */
#ifndef WORST_H
#define WORST_H

#include "anneal.h"
#include "base/error.h"
#include "problem/input.h"
#include "process/process.h"
#include "target.h"

#include <stdbool.h>
#include <stdint.h>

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
    Ending crash;
} Worst;

/* The best input found in the time, or before Ctrl-C. `folder` is that of a file's build. */
bool find_worst(const Target *target, const WorstOptions *options, const char *folder, Worst *worst,
                Error *error);
Input candidate_input(const Candidate *candidate, Shape shape, RuleId rule);

/* The child that find_worst starts. */
#define SEARCH_FLAG "--internal-search"
int search_main(void);

#endif
