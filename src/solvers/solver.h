/* What a solver's file includes. */
#ifndef BOGGLE_SOLVER_H
#define BOGGLE_SOLVER_H

#include "internal.h"
#include "moves.h" /* MOVE_Y, MOVE_X, on_board, letter_at */
#include "twin.h"  /* TWIN, COUNT_STEPS */

#endif
