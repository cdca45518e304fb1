/* A compiled word list: the distinct words that tiles can spell, in alphabetical order. */
#ifndef BOGGLE_LEXICON_H
#define BOGGLE_LEXICON_H

#include "boggle.h"
#include "boggle_tabletop.h"
#include "internal.h"

#include <stddef.h>
#include <stdint.h>

/* A tile is 1 for A to 26 for Z, with one tile for QU. Zero ends a word and frames a board. */
typedef uint8_t Tile;
enum { TILE_LIMIT = 27, ALL_TILES = (1 << TILE_LIMIT) - 2 /* a bit for each */ };

static inline Tile tile_of(char letter) {
    return (Tile)(letter & 31);
}

static inline char letter_of(Tile tile) {
    return (char)('A' - 1 + tile);
}

static inline uint32_t tiles_on(const boggle_board *board) {
    uint32_t tiles = 0;
    for (size_t i = 0; i < cell_count(board); i++) tiles |= 1U << tile_of(board->cells[i]);
    return tiles;
}

enum { LENGTH_BITS = 24, LENGTH_MASK = (1 << LENGTH_BITS) - 1 };
_Static_assert(BOGGLE_MAX_LENGTH <= LENGTH_MASK, "the longest word does not fit a TileWord");

/* A word as tiles spell it. */
typedef struct {
    const Tile *tiles;
    unsigned length : LENGTH_BITS; /* in tiles */
    unsigned points : 32 - LENGTH_BITS;
    uint32_t listed; /* where its listings start in `listings`; the next word's end them */
} TileWord;

struct boggle_lexicon {
    size_t count, longest;
    TileWord *words; /* count + 1 */
    size_t list_size;
    uint32_t *listings; /* indexes into the list as it was given */
    Tile *tiles;
};

/* How many tiles two words start with in common. */
static inline size_t shared_prefix(const TileWord *a, const TileWord *b) {
    size_t n = 0;
    while (a->tiles[n] == b->tiles[n] && a->tiles[n]) n++;
    return n;
}

#endif
