/* solve --explain: the frontier letter by letter, and what the search costs naive and dp. */
#ifndef SOLVE_EXPLAIN_H
#define SOLVE_EXPLAIN_H

#include "base/text.h"
#include "boggle.h"
#include "solve.h"

/* Adds the word's search, letter by letter. `path` is NULL if the word is not there. */
void explain_word(const SolveOptions *options, const boggle_board *board, boggle_tracer *tracer,
                  const char *word, const boggle_cell *path, Text *output);

#endif
