/* A plain search over a linked tree of prefixes. It skips a branch in which no word is still
 * wanted: each has been found, or needs letters that the board does not have. */
#ifndef PROBLEM_TABLETOP_REFERENCE_H
#define PROBLEM_TABLETOP_REFERENCE_H

#include "boggle.h"
#include "boggle_tabletop.h"

#include <stdbool.h>
#include <stddef.h>

typedef struct TabletopReference TabletopReference;

TabletopReference *tabletop_reference_new(const boggle_words *words, size_t min_length);
/* `found` is NULL, or receives one answer for each word of the list. It takes exponential time on
 * a word that the board has the letters for, and many beginnings of, but does not hold. */
boggle_score tabletop_reference_score(TabletopReference *reference, const boggle_board *board,
                                      bool *found);
void tabletop_reference_free(TabletopReference *reference);

#endif
