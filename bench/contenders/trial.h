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
    size_t *first_answer; /* of each case, and then the number of all */
    /* The reuse rule. */
    bool *found;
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
/* The same without malloc, in the caller's memory of `trial_size` bytes. The input's boards must
 * have their NULs already. */
size_t trial_size(const Input *input);
Trial trial_in(void *memory, Solver solver, const Input *input);
void trial_release(Trial *trial);

/* Compiles the word list, where the solver does that. It comes once, before any answer. */
void trial_compile(Trial *trial);

/* These take the cases from `first` up to `end`. */

void trial_solve(Trial *trial, size_t first, size_t end);
/* Only prepares and releases the boards, if the solver has `reuse->prepare`. */
void trial_prepare(Trial *trial, size_t first, size_t end);
/* Brings the cases into the caches, and makes each of their answers one that no solver gives. */
void trial_preload(Trial *trial, size_t first, size_t end);
/* The first answer that differs from the expected ones, which are those of the whole input as in
 * problem/answers.h; or SIZE_MAX. */
size_t trial_first_wrong(const Trial *trial, const uint32_t *expected, size_t first, size_t end);

double trial_table_bytes(const Trial *trial); /* NAN for a solver that does not say */

#endif
