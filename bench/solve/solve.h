/* The commands `solve` (answering.c and explain.c) and `score` (scoring.c). */
#ifndef SOLVE_H
#define SOLVE_H

#include "base/text.h"
#include "problem/solver.h"

typedef struct {
    RuleId rule;
    Solver solver;           /* a built-in one of that rule */
    uint64_t memory;         /* under the reuse rule: the bytes that the solver may ask for */
    double timeout;          /* under the tabletop rule: seconds for a board, or 0 for no limit */
    size_t min_length;       /* under the tabletop rule: a shorter word is never found */
    const boggle_cell *from; /* NULL to start anywhere */
    bool path, explain, only_found;
} SolveOptions;

bool answer_cases(const SolveOptions *options, const char *file, Error *error);
bool answer_question(const SolveOptions *options, const char *file, Error *error);
/* The words are in `file` or, if that is NULL, in the NULL-ended `arguments`. */
bool answer_on_board(const SolveOptions *options, const char *board_or_file, const char *file,
                     char *const *arguments, Error *error);
/* Adds the word's search, letter by letter. `path` is NULL if the word is not there. */
void explain_word(const SolveOptions *options, const boggle_board *board, boggle_tracer *tracer,
                  const char *word, const boggle_cell *path, Text *output);

/* Prints each word of the file `list` that is on the board, best first, and then the total. */
bool score_board(const SolveOptions *options, const char *list, const char *board_or_file,
                 Error *error);
/* Prints each line of the file, which is a board, with its score. */
bool score_lines(const SolveOptions *options, const char *list, const char *file, Error *error);

#endif
