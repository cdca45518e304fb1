#ifndef BOGGLE_TABLETOP_NAIVE_H
#define BOGGLE_TABLETOP_NAIVE_H

#include "tabletop/search.h"

/* Is the word anywhere on the framed board? */
#define backtrack TWIN(tabletop_backtrack)
bool backtrack(Search *search, const Tile *word);

#endif
