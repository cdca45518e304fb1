/* The submissions of `grade` and `package`. */
#ifndef CLI_GRADE_H
#define CLI_GRADE_H

#include "base/error.h"
#include "command.h"
#include "judge/sources.h"

#include <stdbool.h>

/* Also claims the folder of --out. */
bool choose_sources(const Arguments *arguments, Sources *sources, Error *error);

#endif
