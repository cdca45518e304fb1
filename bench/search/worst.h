/* `worst`: searching for the input that costs a solver the most steps. */
#ifndef WORST_H
#define WORST_H

#include "problem/input.h"

enum { WORST_MAX_SIDE = 64, WORST_MAX_LENGTH = 256 };

typedef struct {
    boggle_count steps;
    char word[WORST_MAX_LENGTH + 1];
    char cells[WORST_MAX_SIDE * WORST_MAX_SIDE];
} Candidate;

/* Searches without end, and writes each new best Candidate to the descriptor. */
_Noreturn void anneal(const boggle_solver *solver, Shape shape, uint64_t seed, int descriptor);

/* Prints the best input found in the time, in the judge's format. */
ExitCode find_worst(const boggle_solver *solver, Shape shape, double seconds, uint64_t seed,
                    Error *error);

#endif
