/* The quiz of a run: some of check's short YES and NO questions, for users' code to answer before
 * it is timed. Every answer on a trap is NO, so those alone would let `return 0` win. */
#ifndef CLI_RUN_QUIZ_H
#define CLI_RUN_QUIZ_H

#include "measure/plan.h"

void choose_quiz(Plan *plan); /* after the scenarios */

#endif
