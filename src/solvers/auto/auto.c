/* auto: whichever method is fastest for the board and the list at hand.
 *
 *     up to 8x8         simd's kernels, where the vector path has a byte shuffle
 *     up to 64 cells    bitset, in one register
 *     larger            simd's bits and sparse's list by turns, raced by shortcuts (hybrid.c)
 *
 * Invariant: every method is exact, so the choice changes only the time.
 * Cost: O(cells * length) on every input. Nothing is allocated for up to 64 cells. */
#include "boggle.h"
#include "frontier.h"
#include "hybrid.h"
#include "solvers/bitset.h"
#include "twin.h"
#include "vector/vector.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

static BOGGLE_NOINLINE bool answer_in_register(boggle_job *job) {
    Register bits;
    register_init(&bits, job->board);
    register_answer(&bits, job);
    return true;
}

static bool answer(void *hybrid, boggle_job *job) {
    if (is_small(job->board) && vector_path()->has_shuffle) return answer_on_small_board(job);
    return register_fits(job->board) ? answer_in_register(job) : hybrid_answer(hybrid, job);
}

static const char nothing; /* what is kept about a board that fits a register */

static void *prepare(const boggle_board *board) {
    return register_fits(board) ? (void *)&nothing : hybrid_new(board);
}

static void release(void *hybrid) {
    if (hybrid != &nothing) hybrid_free(hybrid);
}

static uint64_t memory(int rows, int cols, size_t length) {
    (void)length;
    if (register_fits(&(boggle_board){rows, cols, NULL})) return 0;
    return sizeof(Hybrid) + frontier_memory(rows, cols);
}

const boggle_solver TWIN(auto) = {
    .name = "auto",
    .idea = "picks the fastest method, and switches as the frontier changes",
    .complexity = "O(cells * length)",
    .step = "a step of the method in use",
    .max_length = BOGGLE_MAX_LENGTH,
    .memory = memory,
    .prepare = prepare,
    .answer = answer,
    .release = release,
};
