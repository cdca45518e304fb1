/* auto: whichever method is fastest for the board and the list at hand.
 *
 *     up to 8x8, many words    simd, a word to a lane
 *     up to 64 cells           bitset, in one register
 *     larger                   simd's cells and sparse's list, by turns (hybrid.c)
 *
 * Invariant: every method is exact, so the choice changes only the time.
 * Cost: O(cells * length) on every input. The choice waits for the words, and so does the work of
 * preparing the board. */
#include "bitset.h"
#include "hybrid.h"

#include <stdlib.h>

enum { LANES_PAY_FROM = 8 }; /* words */

static bool answer(void *hybrid, boggle_job *job) {
    if (!register_fits(job->board)) return hybrid_answer(hybrid, job);
    if (job->words->count >= LANES_PAY_FROM && lanes_fit(job->board) &&
        vector_path()->has_shuffle) {
        Lanes lanes;
        lanes_init(&lanes, job->board);
        vector_for(job->words->count)->lanes_answer(&lanes, job);
    } else {
        Register bits;
        register_init(&bits, job->board);
        register_answer(&bits, job);
    }
    return true;
}

static void *prepare(const boggle_board *board) {
    (void)board;
    Hybrid *hybrid = malloc(sizeof *hybrid);
    if (hybrid) *hybrid = (Hybrid){0};
    return hybrid;
}

static void release(void *hybrid) {
    hybrid_release(hybrid);
    free(hybrid);
}

static uint64_t memory(int rows, int cols, size_t length) {
    (void)length;
    return hybrid_memory(rows, cols);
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
