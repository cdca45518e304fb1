/* The queue on a board of more than 64 cells. */
#ifndef BOGGLE_TABLETOP_LARGE_H
#define BOGGLE_TABLETOP_LARGE_H

#include "tabletop/trie.h"

#define queue_large TWIN(tabletop_queue_large)
void queue_large(Search *search, Trie *trie);

#endif
