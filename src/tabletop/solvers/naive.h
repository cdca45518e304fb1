/* The parts of `naive` and `pruned` that other solvers use. */
#ifndef BOGGLE_TABLETOP_NAIVE_H
#define BOGGLE_TABLETOP_NAIVE_H

#include "tabletop/search.h"

/* Is the word anywhere on the framed board? */
#define backtrack TWIN(tabletop_backtrack)
bool backtrack(Search *search, const Tile *word);

#define has_enough_tiles TWIN(tabletop_has_enough_tiles)
bool has_enough_tiles(const uint32_t cells_with[TILE_LIMIT], const Entry *word);

#endif
