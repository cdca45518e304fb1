/* auto: whichever method is fastest for the board and the list at hand.
 *
 *     up to 32 cells, with AVX2    the queue, eight states at a time (queue_avx2.c)
 *     up to 64 cells               the queue (queue.c)
 *     larger                       the queue, dropping the words that it has found (queue_large.c)
 *
 * The queue follows every path that spells a prefix, and on a board of few letters those can be
 * far too many. So it gets as much work as a pass over the list would take, and then the words
 * that are still missing are tried one at a time (by_word.c).
 * Invariant: every method is exact, so the choice changes only the time.
 * Cost: exponential only in words that pass by_word.c's filters. */
#include "by_word.h"
#include "queue.h"

#include <stdlib.h>

typedef struct {
    Queue queue;
    VectorQueue *vector; /* NULL without AVX2 */
} Auto;

static void finish_by_word(Search *search) {
    ByWord by_word;
    search_allow(search, ANY_AMOUNT);
    search->starts = by_word_open(&by_word, search) ? search->lexicon->count : 0;
    for (size_t i = 0; i < search->starts; i++) {
        search->start = i;
        if (!trie_has_found(&search->trie, i) &&
            by_word_finds(&by_word, &search->lexicon->entries[i], NULL))
            search_found(search, &search->trie.ends[i], 1);
    }
    by_word_close(&by_word);
}

static void solve(Search *search) {
    Auto *state = (Auto *)search;
    search_allow(search, by_word_cost(search));
#ifdef BOGGLE_HAS_AVX2
    if (state->vector && vector_queue_solve(state->vector, search)) return;
#endif
    if (cell_count(search->board) <= QUEUE_CELLS)
        queue_small(&state->queue);
    else
        queue_large(search, true, NULL);
    if (search->outcome == BOGGLE_DONE && !search_goes_on(search, 0)) finish_by_word(search);
}

static void release(void *state) {
    free(((Auto *)state)->vector);
    search_release(state);
}

static void *prepare(const boggle_lexicon *lexicon) {
    Auto *state = (Auto *)queue_new(lexicon, sizeof *state);
    if (state) state->vector = NULL;
#ifdef BOGGLE_HAS_AVX2
    if (state && vector_path()->width >= 32) state->vector = vector_queue_new();
#endif
    return state;
}

static boggle_outcome score(void *state, boggle_tabletop_job *job) {
    return search_each(state, job, solve);
}

const boggle_tabletop_solver TWIN(tabletop_auto) = {
    .name = "auto",
    .idea = "the fastest for the board and the list",
    .complexity = "O(cells * 7^length)",
    .step = "a step of the method in use",
    .max_length = BOGGLE_MAX_LENGTH,
    .prepare = prepare,
    .score = score,
    .release = release,
};
