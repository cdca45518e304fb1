/* Scoring boards against a word list, under the tabletop rule. */
#ifndef SCORING_H
#define SCORING_H

#include "base/error.h"
#include "boggle_tabletop.h"

typedef struct {
    const boggle_tabletop_solver *solver;
    const char *list; /* a file */
    size_t min_length;
    double timeout; /* seconds a board; 0 for none */
    bool path;
} ScoreOptions;

/* Prints each word with its points, best first, and then the total. */
bool score_board(const ScoreOptions *options, const char *board_or_file, Error *error);
/* Prints each line of the file, which is a board, with its score. */
bool score_stream(const ScoreOptions *options, const char *file, Error *error);

#endif
