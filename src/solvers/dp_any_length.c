/* The solver that is registered as dp. It is dp.c, unless a word is too long for recursion to fit
 * the stack. Then dp-iterative, which expands the same states, answers the whole list. */
#include "boggle.h"
#include "dp.h"
#include "dp_iterative.h"
#include "internal.h"
#include "twin.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

static const boggle_solver *solver_for(size_t length) {
    return length <= TWIN(dp).max_length ? &TWIN(dp) : &TWIN(dp_iterative);
}

static uint64_t memory(int rows, int cols, size_t length) {
    return solver_for(length)->memory(rows, cols, length);
}

static bool answer(void *prepared, boggle_job *job) {
    (void)prepared;
    size_t longest = boggle_words_longest(job->words);
    /* With 32 bits, the size of the cache may not fit a size_t. */
    if ((uint64_t)cell_count(job->board) * longest > SIZE_MAX) return false;
    return boggle_solver_run(solver_for(longest), job);
}

const boggle_solver TWIN(dp_any_length) = {
    .name = "dp",
    .idea = "the same recursion with cache[y][x][n]",
    .complexity = "O(cells * length)",
    .step = "a (cell, letter) state expanded",
    .max_length = BOGGLE_MAX_LENGTH,
    .answer = answer,
    .memory = memory,
};
