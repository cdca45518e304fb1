/* `solve`: answering words as they stream in. */
#ifndef SOLVE_ANSWERING_H
#define SOLVE_ANSWERING_H

#include "base/error.h"
#include "solve.h"

#include <stdbool.h>

bool answer_cases(const SolveOptions *options, const char *file, Error *error);
bool answer_question(const SolveOptions *options, const char *file, Error *error);
/* The words are in `file` or, if that is NULL, in the NULL-ended `arguments`. */
bool answer_on_board(const SolveOptions *options, const char *board_or_file, const char *file,
                     char *const *arguments, Error *error);

#endif
