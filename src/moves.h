/* Moving about a board. */
#ifndef BOGGLE_MOVES_H
#define BOGGLE_MOVES_H

#include "boggle.h"

/* The eight moves, in the order that every depth-first solver tries them. */
enum { MOVES = 8 };
static const int MOVE_Y[MOVES] = {-1, -1, -1, 0, 0, 1, 1, 1};
static const int MOVE_X[MOVES] = {-1, 0, 1, -1, 1, -1, 0, 1};

static inline bool on_board(const boggle_board *board, int y, int x) {
    return y >= 0 && y < board->rows && x >= 0 && x < board->cols;
}

static inline char letter_at(const boggle_board *board, int y, int x) {
    return board->cells[y * board->cols + x];
}

#endif
