/* The result of a check, for people. */
#ifndef JUDGE_CHECK_VIEW_H
#define JUDGE_CHECK_VIEW_H

#include "base/label.h"
#include "base/text.h"
#include "check.h"

#include <stdbool.h>

/* Returns the cause in one line, and adds more on it as a paragraph. Either may be empty. */
Label check_explain(const Check *check, Text *text);
void check_print(const Check *check, bool in_colour, Text *text);

#endif
