/* What is plain from a failure's output and errors. */
#ifndef JUDGE_OUTPUT_CLUES_H
#define JUDGE_OUTPUT_CLUES_H

#include "check.h"
#include "contenders/build.h"

#include <stdbool.h>

/* From the output and errors of the failure. False if it finds none. */
bool look_at_output(const Build *build, Check *check);

#endif
