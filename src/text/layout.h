/* How a board's letters were laid out, which shows a missing cell, or a row that is none. */
#ifndef BOGGLE_LAYOUT_H
#define BOGGLE_LAYOUT_H

#include "boggle.h"
#include "reader.h"

#include <stdbool.h>
#include <stddef.h>

/* One row of letters stands for a square: of the judge's side, or of any in the tabletop game. */
enum { JUDGE_SQUARE = 5, LEAST_SIDE = 3, MOST_SIDE = 6 };

/* How many commas, bars or tabs were first seen in some place, and where. */
typedef struct {
    size_t count, line;
} Spacing;

/* How a line of the board is written. Rows that belong together are written alike. */
typedef struct {
    size_t number, blank_lines_before;
    size_t pieces;
    unsigned cases;
    bool has_whole_row; /* and not only single letters */
} LineStyle;

/* Start from all zeros. */
typedef struct {
    size_t first_line;
    bool top_is_cells; /* the first row is single letters */
    Gap lead;          /* before the row being read */
    Spacing commas_before;
    Spacing before_row, between_cells; /* of bars or tabs */
    unsigned joints;                   /* the separators between the first two cells */
    bool uneven;                       /* other cells have others between them */
    size_t lines;                      /* with letters, so far */
    LineStyle line, above;             /* of the line being read, and of the one before */
    size_t odd_line;                   /* the first that seems no part of the board, or 0 */
    const char *oddity;                /* why: "is written unlike the rows" */
} Layout;

enum { SMALL_LETTERS = 1 << 0, CAPITALS = 1 << 1, OTHER_SCRIPT = 1 << 2 };

/* SMALL_LETTERS, CAPITALS or both. Q or Qu says nothing of the letter case around it. */
unsigned boggle_letter_cases(const char *text, size_t length);

/* Takes in a cell or a whole row that follows `column` cells in its row. Fails at an empty cell. */
bool boggle_layout_add(boggle_reader *reader, Layout *layout, const Piece *piece, size_t column);

/* Warns where a board without a stated shape may have been meant as another. */
void boggle_layout_doubt(boggle_reader *reader, Layout *layout, const boggle_board *board);

#endif
