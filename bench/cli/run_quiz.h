/* The questions of the quiz (see measure/quiz.h), which are some of check's. */
#ifndef CLI_RUN_QUIZ_H
#define CLI_RUN_QUIZ_H

#include "measure/plan.h"

void choose_quiz(Plan *plan); /* after the scenarios */

#endif
