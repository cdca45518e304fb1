/* The quiz: short YES and NO questions, which a user's code must answer rightly before it is timed.
 * Every answer on a trap is NO, so those alone would let `return 0` win. */
#ifndef QUIZ_H
#define QUIZ_H

#include "base/error.h"
#include "measurement.h"
#include "plan.h"
#include "questions.h"

#include <stdbool.h>

/* Fills in a measurement for each contender. Its status says whether it may be timed, and it knows
 * whether the code remembers answers. False on Ctrl-C, or on a failure of the harness's own. */
bool take_quizzes(const Plan *plan, const Questions *quiz, Measurement *results, Error *error);

#endif
