/* Would a C or C++ program that builds here also build with the flags of a real judge? */
#ifndef JUDGE_REAL_JUDGES_H
#define JUDGE_REAL_JUDGES_H

#include "attempt.h"
#include "base/error.h"
#include "base/text.h"
#include "contenders/build.h"

#include <stdbool.h>

/* For a submission that passed: adds a sentence if Algospot would not take it. */
void remark_on_algospot(const Submission *submission, Text *notes);
/* If not, the error says why. */
bool builds_on_kattis(const Build *build, Error *error);

#endif
