/* Small pictures of a board, side by side: each has a caption, the rows, and a line under them. */
#ifndef EXPLAIN_STRIP_H
#define EXPLAIN_STRIP_H

#include "base/text.h"
#include "boggle.h"

#include <stdbool.h>
#include <stddef.h>

enum { STRIP_WIDTH = 80, STRIP_SIDE = 32 };

typedef struct {
    int rows;
    size_t drawn_width, frame_width, frames;
    Text lines[STRIP_SIDE + 2], *output;
} Strip;

/* A cell takes `cell_width` columns, and there is a space after each. */
bool strip_fits(const boggle_board *board, size_t cell_width);
/* Without a board, the frames are only captions and footers, which are at most `text_width`. */
Strip strip_new(const boggle_board *board, size_t cell_width, size_t text_width, Text *output);
void strip_begin_frame(Strip *strip, const char *caption, const char *footer);
void strip_add_cell(Strip *strip, int y, const char *cell);
void strip_end(Strip *strip);

#endif
