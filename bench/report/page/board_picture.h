/* A board as a picture in a page. */
#ifndef BOARD_PICTURE_H
#define BOARD_PICTURE_H

#include "base/text.h"
#include "boggle.h"

/* Adds an SVG element. If the word is on the board, arrows trace it. `lit` is NULL, or has a
 * character for each cell, which is '1' for one that stands out. The word may be NULL. */
void board_picture(Text *page, const boggle_board *board, const char *word, const char *lit);

#endif
