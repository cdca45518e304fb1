/* The loop of bitset.c, where a set of cells is many machine words (src/bitrows.h). Two frontiers
 * take turns as the old one and the new one. */
#include "bitset_rows.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

static bool has_word(const Bitrows *bits, boggle_job *job, const char *word) {
    const uint64_t *frontier = bitrows_cells(bits, word[0]);
    bool alive = false;
    for (size_t i = 0; i < bits->size && !alive; i++) alive = frontier[i] != 0;
    for (size_t n = 1; word[n] && alive; n++) {
        uint64_t *next = bitrows_frontier(bits, n % 2);
        alive = boggle_bitrows_advance(bits, next, frontier, word[n]);
        frontier = next;
        COUNT_STEPS(job, bits->size);
    }
    return alive;
}

void rows_answer(const Bitrows *bits, boggle_job *job) {
    for (size_t i = 0; i < job->words->count; i++)
        job->found[i] = has_word(bits, job, boggle_word(job->words, i));
}
