/* The options of the commands `solve` and `score`. */
#ifndef SOLVE_H
#define SOLVE_H

#include "boggle.h"
#include "problem/input.h"
#include "problem/solver.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    RuleId rule;
    Solver solver;           /* a built-in one of that rule */
    uint64_t memory;         /* under the reuse rule: the bytes that the solver may ask for */
    double timeout;          /* under the tabletop rule: seconds for a board, or 0 for no limit */
    size_t min_length;       /* under the tabletop rule: a shorter word is never found */
    const boggle_cell *from; /* NULL to start anywhere */
    bool path, explain, only_found;
} SolveOptions;

#endif
