/* How a board's letters were laid out, which shows a missing cell, or a row that is none. */
#ifndef BOGGLE_LAYOUT_H
#define BOGGLE_LAYOUT_H

#include "reader.h"

/* A token of a board. One letter is a cell, and several are a whole row. */
typedef struct {
    const char *text;
    size_t length, line;
    Gap gap;
} Piece;

/* How many commas, bars or tabs were first seen in some place, and where. */
typedef struct {
    size_t count, line;
} Spacing;

/* Start from all zeros. */
typedef struct {
    size_t first_line;
    Gap lead; /* before the row being read */
    Spacing commas_before;
    Spacing before_row, between_cells; /* of bars or tabs */
    unsigned joints;                   /* the separators between the first two cells */
    bool uneven;                       /* other cells have others between them */
    unsigned top, below;               /* the styles on the first line, and on the rest */
    size_t lines, spaced; /* after the first, and those of them that follow a blank one */
    size_t last_line;
    bool top_apart; /* a blank line follows the first */
} Layout;

enum { SMALL_LETTERS = 1 << 0, CAPITALS = 1 << 1, WHOLE_ROW = 1 << 2, SINGLE_LETTER = 1 << 3 };

/* SMALL_LETTERS, CAPITALS or both. "Qu" says nothing of the letter case around it. */
unsigned boggle_letter_cases(const char *text, size_t length);

/* Takes in a piece that follows `column` cells in its row. Fails at an empty cell. */
bool boggle_layout_add(boggle_reader *reader, Layout *layout, const Piece *piece, size_t column);

/* Warns where a board without a stated shape may have been meant as another. */
void boggle_layout_doubt(boggle_reader *reader, const Layout *layout, const boggle_board *board);

#endif
