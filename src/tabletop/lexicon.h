/* A compiled word list: the distinct words that tiles can spell, in alphabetical order. */
#ifndef BOGGLE_LEXICON_H
#define BOGGLE_LEXICON_H

#include "boggle_tabletop.h"
#include "internal.h"

/* A tile is 1 for A to 26 for Z, with one tile for QU. Zero ends a word and frames a board. */
typedef uint8_t Tile;
enum { TILE_LIMIT = 27, ALL_TILES = (1 << TILE_LIMIT) - 2 /* a bit for each */ };

static inline Tile tile_of(char letter) {
    return (Tile)(letter & 31);
}

static inline uint32_t tiles_on(const boggle_board *board) {
    uint32_t tiles = 0;
    for (size_t i = 0; i < cell_count(board); i++) tiles |= 1U << tile_of(board->cells[i]);
    return tiles;
}

typedef struct {
    const Tile *tiles;
    unsigned length : 24; /* in tiles */
    unsigned points : 8;
    uint32_t listed; /* where its listings start in `listings`; the next entry's end them */
} Entry;

struct boggle_lexicon {
    size_t count, longest;
    Entry *entries; /* count + 1 */
    size_t list_size;
    uint32_t *listings; /* indexes into the list as it was given */
    Tile *tiles;
};

/* How many tiles two words start with in common. */
static inline size_t shared_prefix(const Entry *a, const Entry *b) {
    size_t n = 0;
    while (a->tiles[n] == b->tiles[n] && a->tiles[n]) n++;
    return n;
}

#endif
