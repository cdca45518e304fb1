/* A solver that runs in this process, under either rule: built in, or loaded from a user's file. */
#ifndef PROBLEM_SOLVER_H
#define PROBLEM_SOLVER_H

#include "boggle.h"
#include "boggle_tabletop.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    const char *name, *idea, *complexity;
    const char *step;  /* NULL if it does not count */
    size_t max_length; /* of a word, for a built-in solver */
    /* Exactly one of these three is set. */
    const boggle_solver *reuse;
    const boggle_tabletop_solver *tabletop;
    int (*has_word)(const char *cells, int rows, int cols, const char *word);
    /* The book's function has this too. It keeps a 5x5 board in a global, which this fills. */
    void (*set_board)(const char *cells);
    uint64_t *blocks; /* of a file that was built to count: the basic blocks so far */
} Solver;

/* Turns a built-in solver into its counting twin. False if it does not count. */
bool solver_make_counting(Solver *solver);
/* A solver's steps on one word of capitals: forecast if it can do that, else counted in a run. */
boggle_count steps_on(const boggle_solver *solver, const boggle_board *board, const char *word);

#endif
