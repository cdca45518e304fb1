/* The parts of `naive` and `pruned` that other solvers use. */
#ifndef BOGGLE_TABLETOP_NAIVE_H
#define BOGGLE_TABLETOP_NAIVE_H

#include "boggle_tabletop.h"
#include "internal.h"
#include "tabletop/lexicon.h"
#include "tabletop/search.h"
#include "twin.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Is the word anywhere on the framed board? */
#define backtrack TWIN(tabletop_backtrack)
bool backtrack(TabletopSearch *search, const Tile *word);

/* Scores each word of the lexicon that `is_there` finds on the framed board. */
BOGGLE_INLINE void
try_each_word(TabletopSearch *search,
              bool (*is_there)(TabletopSearch *, const TileWord *, void *context), void *context) {
    search->starts = search->lexicon->count;
    for (size_t i = 0; i < search->lexicon->count; i++) {
        search->start = i;
        if (is_there(search, &search->lexicon->words[i], context)) search_found_word(search, i);
    }
}

#define has_enough_tiles TWIN(tabletop_has_enough_tiles)
bool has_enough_tiles(const uint32_t cells_with[TILE_LIMIT], const TileWord *word);

#endif
