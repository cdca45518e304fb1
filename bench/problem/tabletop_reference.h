/* The answers that the tabletop solvers are checked against. It shares no code with any of them. */
#ifndef TABLETOP_REFERENCE_H
#define TABLETOP_REFERENCE_H

#include "boggle_tabletop.h"

typedef struct TabletopReference TabletopReference;

TabletopReference *tabletop_reference_new(const boggle_words *words, size_t min_length);
/* `found` is NULL, or receives one answer for each word of the list. It takes exponential time on
 * a word that the board has the letters for, and many beginnings of, but does not hold. */
boggle_score tabletop_reference_score(TabletopReference *reference, const boggle_board *board,
                                      bool *found);
void tabletop_reference_free(TabletopReference *reference);

#endif
