/* Explaining a time limit. The test is halved, again and again, towards its slower half. These runs
 * have a short limit of their own, which only has to stand clear of the program's start-up. */
#ifndef JUDGE_SLOW_WORD_H
#define JUDGE_SLOW_WORD_H

#include "attempt.h"
#include "check.h"

/* `defeats` is what the failed test was built to defeat, or "". */
void look_at_time_limit(Submission *submission, Check *check, const char *defeats);

#endif
