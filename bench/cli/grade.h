/* The submissions of `grade` and `package`. */
#ifndef CLI_GRADE_H
#define CLI_GRADE_H

#include "base/error.h"
#include "command.h"
#include "judge/check.h"
#include "judge/sources.h"

#include <stdbool.h>

/* Also claims the folder of --out, and sets the options' `hidden` unless --trusted is given. That
 * list belongs to the sources. */
bool choose_sources(const Arguments *arguments, Sources *sources, CheckOptions *options,
                    Error *error);

#endif
