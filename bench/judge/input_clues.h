/* Experiments on a program that gives no answers even to the first test: does it expect its input
 * in another form or in another place? */
#ifndef JUDGE_INPUT_CLUES_H
#define JUDGE_INPUT_CLUES_H

#include "attempt.h"
#include "check.h"

#include <stdbool.h>

/* Is the first input answered once it is in the other format (ANSWERS_OTHER_FORMAT), or lacks the
 * number of cases (SKIPS_CASE_COUNT)? `other` is room for the attempts. */
bool finds_other_input(Submission *submission, Check *check, Attempt *other, ClueKind kind);
/* Is it answered once it is in a file that the source names, or is the answer put in one? */
bool finds_own_file(Submission *submission, Check *check, Attempt *other);
/* Does it print the same for one word as for hundreds? */
void look_at_unread_input(Submission *submission, Check *check, Attempt *other);

#endif
