/* What a solver's file includes.
 *
 * Every solver is compiled twice. In the timed twin COUNT_STEPS is nothing at all; in the counting
 * twin it adds to the job's steps. TWIN keeps the two sets of external names apart. */
#ifndef BOGGLE_SOLVER_H
#define BOGGLE_SOLVER_H

#include "internal.h"

#ifdef BOGGLE_COUNTING
#define TWIN(name) boggle_counting_##name
#define COUNT_STEPS(job, n) ((void)((job)->steps += (n)))
#else
#define TWIN(name) boggle_timed_##name
#define COUNT_STEPS(job, n) ((void)(job))
#endif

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
