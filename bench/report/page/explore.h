/* The page for stepping through the search of naive, dp and bitset (docs/naive-and-dp.md). */
#ifndef EXPLORE_H
#define EXPLORE_H

#include "base/error.h"
#include "base/text.h"
#include "boggle.h"

#include <stdbool.h>

#define EXPLORE_FILE "explore.html" /* its name in a run folder */

/* Fails, saying why, if the page cannot show this board or this word. */
bool explore_takes(const boggle_board *board, const char *word, Error *error);

/* Adds the whole page, which needs no other file. It opens at the board and the word, which it
 * must take, or at its first example if both are NULL. */
void explore_page(const boggle_board *board, const char *word, Text *page);

#endif
