/* A solver put to work on an input, in this process. What is timed or counted is trial_solve. */
#ifndef TRIAL_H
#define TRIAL_H

#include "base/error.h"
#include "boggle.h"
#include "boggle_tabletop.h"
#include "problem/input.h"
#include "problem/solver.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    Solver solver;
    const Input *input;
    uint64_t steps;       /* that a counting solver has taken */
    boggle_board *boards; /* the input's, each with a NUL after its cells */
    /* The reuse rule. */
    bool *found;
    size_t *first_word; /* of each case, in `found` */
    /* The tabletop rule. */
    boggle_score *scores;
    boggle_lexicon *lexicon;
    void *prepared;
} Trial;

/* Does the solver take the input within `memory` bytes? If not, the error says why. */
bool trial_fits(const Solver *solver, const Input *input, uint64_t memory, Error *error);

/* The input must outlive it. A has_word under the tabletop rule needs a list without repeats. */
Trial trial_new(Solver solver, const Input *input);
void trial_free(Trial *trial);

/* These four take a Trial and a range of its cases, as the timing loop asks. */

/* Compiles the word list, where the solver does that. It comes once, before the others. */
void trial_compile(void *context, size_t first, size_t end);
void trial_solve(void *context, size_t first, size_t end);
/* Only prepares and releases the boards, for a solver with `reuse->prepare`. */
void trial_prepare(void *context, size_t first, size_t end);
/* Only reads the cases, to bring them into the caches. */
void trial_preload(void *context, size_t first, size_t end);

/* Both are NAN for a solver that does not say. */
double trial_forecast(const Trial *trial); /* its steps, worked out without taking them */
double trial_table_bytes(const Trial *trial);

/* Makes every answer one that no solver gives. */
void trial_forget(Trial *trial);
uint32_t trial_answer(const Trial *trial, size_t index); /* as in problem/answers.h */

#endif
