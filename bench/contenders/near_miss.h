/* The next step for a file that is nearly what we take. Each function sets the error and the
 * build's advice. */
#ifndef NEAR_MISS_H
#define NEAR_MISS_H

#include "base/error.h"
#include "base/label.h"
#include "build.h"
#include "outline.h"

#include <stdbool.h>

/* `outline` is NULL where only a whole program will do. */
BuildStatus refuse_without_entry(Build *build, const Outline *outline, Error *error);
/* `finding` is a clause on the board that was tried, or "". */
BuildStatus refuse_without_board(Build *build, const char *finding, Error *error);
/* Sets nothing unless the compiler, asked to call the function, found it in a namespace. */
void refuse_in_namespace(Build *build, Error *error);
/* `said` is from loading its object. False, and sets nothing, if no undefined name is in it. */
bool lacks_definition(Build *build, const char *said, Error *error);

typedef struct {
    Label cause, advice;
} KnownError;

/* Does a compiler or a program say something whose cause is well known? `build` may be NULL. */
bool find_known_error(const Build *build, const char *said, KnownError *known);
/* Only for a file that did not build or printed nothing: is it LeetCode's Word Search? */
bool is_other_problem(const Build *build, KnownError *known);

#endif
