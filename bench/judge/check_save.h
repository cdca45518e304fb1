/* Saving a failure, with the way to see it again. */
#ifndef JUDGE_CHECK_SAVE_H
#define JUDGE_CHECK_SAVE_H

#include "base/error.h"
#include "base/text.h"
#include "check.h"

#include <stdbool.h>

/* Saves failing.in, expected.out and reproduce.sh, and adds the last to `text`. */
bool check_save(const Check *check, const char *folder, Text *text, Error *error);
/* The same to hand back, with explanation.txt and the source, and no path of this machine. */
bool check_save_feedback(const Check *check, const char *folder, Error *error);

#endif
