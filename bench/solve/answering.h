/* Answering words as they stream in. */
#ifndef ANSWERING_H
#define ANSWERING_H

#include "base/text.h"
#include "boggle_tabletop.h"

typedef struct {
    const boggle_solver *solver;            /* under the reuse rule, */
    const boggle_tabletop_solver *tabletop; /* or else this one */
    double timeout;          /* seconds a board under the tabletop rule; 0 for none */
    uint64_t memory;         /* bytes that the solver may ask for */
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

#endif
