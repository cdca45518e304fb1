/* `score`: scoring boards against a word list, under the tabletop rule. */
#ifndef SOLVE_SCORING_H
#define SOLVE_SCORING_H

#include "base/error.h"
#include "solve.h"

#include <stdbool.h>

/* Prints each word of the file `list` that is on the board, best first, and then the total. */
bool score_board(const SolveOptions *options, const char *list, const char *board_or_file,
                 Error *error);
/* Prints each line of the file, which is a board, with its score. */
bool score_lines(const SolveOptions *options, const char *list, const char *file, Error *error);

#endif
