/* Shrinking a failure: first fewer words and cases, then fewer letters, then a plainer board. A
 * change is kept only if the program is run on it and fails in the same way. */
#ifndef JUDGE_SHRINK_H
#define JUDGE_SHRINK_H

#include "attempt.h"

/* Replaces a failed attempt with the smallest that it finds with the same verdict. */
void shrink(Submission *submission, Attempt *attempt);

#endif
