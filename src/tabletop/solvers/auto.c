/* auto: whichever method is fastest for the board and the list at hand.
 *
 *     a few words, each with a tile that the board lacks    nothing to do
 *     up to 32 cells, with AVX2                             the queue in vectors (queue_avx2.c)
 *     otherwise                                             the queue, dropping what it has found
 *
 * The queue follows every path that spells a prefix, and on a board of few letters those can be
 * far too many. So it gets about as much work as a pass over the list would take, and then the
 * words that are still missing are tried one at a time (by_word.c).
 * Invariant: every method is exact, so the choice changes only the time.
 * Cost: exponential only in words that pass by_word.c's filters. */
#include "auto.h"

#include "boggle.h"
#include "boggle_tabletop.h"
#include "by_word.h"
#include "internal.h"
#include "queue.h"
#include "tabletop/lexicon.h"
#include "tabletop/search.h"
#include "tabletop/trie.h"

#include <stdint.h>
#include <stdlib.h>

enum {
    FEW_WORDS = 64, /* up to which a look at each word costs less than starting a search */
    CUT_AFTER = 32, /* steps for each word of the list: a few times what a cut of the trie costs */
};

typedef struct {
    Queue queue;
    VectorQueue *vector;          /* may be NULL */
    uint32_t tiles_in[FEW_WORDS]; /* of each word, if the list is that short */
} Auto;

/* Roughly the cost of the whole list word by word, in steps of the queue: setting up costs
 * about 8 a cell, and each word about 4 and a scan of the board at 16 cells a step. */
static uint64_t allowance(const TabletopSearch *search) {
    size_t cells = cell_count(search->board);
    return 8 * cells + (uint64_t)search->lexicon->count * (4 + cells / 16);
}

/* On a large board most words turn up early. Their branches are cut off the trie when that costs a
 * fraction of the work so far, and again each time that the work has doubled. */
bool queue_while_it_pays(Queue *queue) {
    TabletopSearch *search = &queue->search;
    if (!queue_map_board(queue)) return false;
    search_allow(search, allowance(search));
    uint64_t began = search->work, first_cut = CUT_AFTER * (uint64_t)search->lexicon->count;
    uint64_t next_cut = first_cut;
    while (queue_advance(queue))
        if (search->work - began > next_cut) {
            trie_keep(&search->trie, search->lexicon, KEEP_UNFOUND);
            next_cut = 2 * (search->work - began);
        }
    if (next_cut != first_cut) trie_keep(&search->trie, search->lexicon, KEEP_ALL);
    return search_goes_on(search, 0);
}

static void finish_by_word(TabletopSearch *search) {
    ByWord by_word;
    search->starts = by_word_open(&by_word, search) ? search->lexicon->count : 0;
    for (size_t i = 0; i < search->starts; i++) {
        search->start = i;
        if (!trie_has_found(&search->trie, i) &&
            by_word_finds(&by_word, &search->lexicon->words[i], NULL))
            search_found(search, &search->trie.ends[i], 1);
    }
    by_word_close(&by_word);
}

static bool may_hold_a_word(const Auto *state, const TabletopSearch *search) {
    if (search->lexicon->count > FEW_WORDS) return true;
    uint32_t lacking = ~tiles_on(search->board);
    for (size_t i = 0; i < search->lexicon->count; i++)
        if (!(state->tiles_in[i] & lacking)) return true;
    return false;
}

static void solve(TabletopSearch *search) {
    Auto *state = (Auto *)search;
    if (!may_hold_a_word(state, search)) return;
    search_allow(search, allowance(search));
    if (state->vector && vector_queue_solve(state->vector, search)) return;
    if (search_goes_on(search, 0) && queue_while_it_pays(&state->queue)) return;
    if (search->outcome == BOGGLE_DONE) finish_by_word(search);
}

static void release(void *state) {
    free(((Auto *)state)->vector);
    queue_release(state);
}

static void *prepare(const boggle_lexicon *lexicon) {
    Auto *state = queue_new(lexicon, sizeof *state);
    if (!state) return NULL;
    state->vector = vector_queue_new();
    for (size_t i = 0; i < lexicon->count && i < FEW_WORDS; i++)
        for (const Tile *tile = lexicon->words[i].tiles; *tile; tile++)
            state->tiles_in[i] |= 1U << *tile;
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
