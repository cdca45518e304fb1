/* The grades as a table and as grades.csv. */
#ifndef JUDGE_GRADE_VIEW_H
#define JUDGE_GRADE_VIEW_H

#include "base/error.h"
#include "base/text.h"
#include "grade.h"
#include "sources.h"

#include <stdbool.h>

void grades_print(const Sources *sources, const Grade *grades, Text *text);
bool grades_save(const Sources *sources, const Grade *grades, const char *out, Error *error);

#endif
