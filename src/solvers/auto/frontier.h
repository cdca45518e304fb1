/* A frontier on a large board, in whichever form is cheaper: simd's bits or sparse's list. */
#ifndef BOGGLE_FRONTIER_H
#define BOGGLE_FRONTIER_H

#include "boggle.h"
#include "costs.h"
#include "solvers/simd.h"
#include "solvers/sparse.h"
#include "twin.h"
#include "vector/vector.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    size_t vectors; /* in a dense advance: its cost, and the measure of the board's size */
    Dense *dense;   /* these two are NULL until first wanted, and are freed by the owner */
    Sparse *sparse;
    const char *rest, *end; /* the letters still to follow */
    bool is_listed;
    size_t spent;     /* on the latest word that it followed */
    size_t wait;      /* letters until the next try to make a list */
    size_t next_wait; /* doubles at each try, so that switching cannot dominate */
} Frontier;

static inline size_t vectors_of(int rows, int cols) {
    return ((size_t)cols / narrow_path()->width + 1) * (((size_t)rows + 7) / 8);
}

#define frontier_memory TWIN(frontier_memory)
uint64_t frontier_memory(int rows, int cols);
/* Takes up a word, and chooses the first form. False when out of memory. */
#define frontier_start TWIN(frontier_start)
bool frontier_start(Frontier *frontier, const boggle_board *board, const char *word, size_t length);
/* Follows the word for about this long. */
#define frontier_run TWIN(frontier_run)
WordStatus frontier_run(Frontier *frontier, boggle_job *job, size_t budget);

#endif
