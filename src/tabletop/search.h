/* What every solver needs: each board of a job in turn, a place for the words that it finds, and
 * a way to be stopped. */
#ifndef BOGGLE_SEARCH_H
#define BOGGLE_SEARCH_H

#include "boggle.h"
#include "boggle_tabletop.h"
#include "lexicon.h"
#include "moves.h"
#include "trie.h"
#include "twin.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { RECURSION_LIMIT = 1000 }; /* tiles in a path, for the solvers that recurse */

/* A solver's prepared state, or the first member of it. */
typedef struct {
    const boggle_lexicon *lexicon;
    Trie trie; /* all zeros in a solver that has none */
    boggle_tabletop_job *job;
    const boggle_board *board;
    boggle_score score; /* of the board, so far */
    boggle_outcome outcome;

    size_t start, starts; /* for the watch: which cell or word is being tried, of how many */
    uint64_t work;        /* so far, in rough steps; the next three are amounts of it */
    uint64_t next_poll;   /* when to ask the watch */
    uint64_t give_up_at;  /* see search_allow */
    uint64_t next_check;  /* no later than either, so that the usual step makes one comparison */

    /* After search_frame: the board inside a frame of zeros, so that a move needs no check of
     * bounds. A depth-first search takes a tile off the board while its path is on the cell. */
    Tile *tiles;
    size_t size, room;
    ptrdiff_t moves[MOVES];
} TabletopSearch;

#define search_new boggle_search_new
#define search_new_with_trie boggle_search_new_with_trie
#define search_release boggle_search_release
#define search_each boggle_search_each
#define search_frame boggle_search_frame
#define search_check boggle_search_check
#define search_found_word boggle_search_found_word

void *search_new(const boggle_lexicon *lexicon);
/* `size` is that of the whole state, whose other members start as zeros. */
void *search_new_with_trie(const boggle_lexicon *lexicon, size_t size);
void search_release(void *search);
/* Calls `solve` on each board, until one leaves an outcome other than BOGGLE_DONE. */
boggle_outcome search_each(TabletopSearch *search, boggle_tabletop_job *job,
                           void (*solve)(TabletopSearch *));
bool search_frame(TabletopSearch *search); /* false, with the outcome set, when out of memory */

/* How many cells of the framed board hold each tile. The counts start as zeros. */
static inline void search_count_tiles(const TabletopSearch *search,
                                      uint32_t cells_with[TILE_LIMIT]) {
    for (size_t i = 0; i < search->size; i++) cells_with[search->tiles[i]]++;
}

static inline uint32_t search_framed(const TabletopSearch *search, boggle_cell cell) {
    return (uint32_t)((cell.y + 1) * (search->board->cols + 2) + cell.x + 1);
}

static inline boggle_cell search_unframed(const TabletopSearch *search, size_t cell) {
    size_t stride = (size_t)search->board->cols + 2;
    return (boggle_cell){(int)(cell / stride) - 1, (int)(cell % stride) - 1};
}

/* Returns whether the memory is there. If not, it sets the outcome. */
static inline bool search_got(TabletopSearch *search, const void *memory) {
    if (!memory) search->outcome = BOGGLE_NO_MEMORY;
    return memory != NULL;
}

/* ---- Stopping ---- */

#define ANY_AMOUNT (UINT64_MAX / 2)

static inline void search_plan_check(TabletopSearch *search) {
    uint64_t next = search->next_poll < search->give_up_at ? search->next_poll : search->give_up_at;
    search->next_check = search->outcome == BOGGLE_DONE ? next : 0;
}

/* Makes the search give up after this much more work, so that another method can take over. */
static inline void search_allow(TabletopSearch *search, uint64_t work) {
    search->give_up_at = search->work + work;
    search_plan_check(search);
}

bool search_check(TabletopSearch *search);

/* Accounts for some work, and asks the watch now and then. Once false, it stays false. */
static inline bool search_goes_on(TabletopSearch *search, size_t work) {
    return (search->work += work) < search->next_check || search_check(search);
}

/* ---- Scoring ---- */

/* Without a trie: to be called once for each word that is on the board. */
void search_found_word(TabletopSearch *search, size_t word);

/* With a trie: scores the words that end at these nodes, unless they were found before. */
static inline void search_found(TabletopSearch *search, const uint32_t *ends, size_t count) {
    Trie trie = search->trie;
    boggle_score score = search->score;
    for (size_t i = 0; i < count; i++) {
        uint32_t at = ends[i];
        uint64_t is_new = trie.found_in[at] != trie.round;
        trie.found_in[at] = trie.round;
        score.points += is_new * (trie.nodes[at].tiles >> NODE_POINTS);
        score.words += is_new;
    }
    search->score = score;
}

#endif
