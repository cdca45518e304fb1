/* The search behind `worst`. It has no clock, so a seed always gives the same candidates. */
#ifndef ANNEAL_H
#define ANNEAL_H

#include "boggle.h"
#include "problem/input.h"

#include <stdbool.h>
#include <stdint.h>

enum { WORST_MAX_SIDE = 64, WORST_MAX_LENGTH = 256 };

typedef struct {
    boggle_count steps;
    char word[WORST_MAX_LENGTH + 1];
    char cells[WORST_MAX_SIDE * WORST_MAX_SIDE];
} Candidate;

typedef struct {
    Shape shape;
    uint64_t seed;
    bool uses_traps;
    /* Fills in the steps of a candidate, whose word may be short. False ends the search. */
    bool (*score)(void *context, Candidate *candidate);
    void *context;
    bool takes_the_steps; /* so that the better a candidate is, the longer it takes to score */
    double overhead;      /* what scoring costs besides, in steps */
} Annealing;

double candidate_value(const Candidate *candidate); /* the logarithm of its steps */

/* Every candidate is made and scored in `workspace`. */
void anneal(const Annealing *task, Candidate *workspace);

#endif
