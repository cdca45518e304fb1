/* A user's file as a contender. */
#ifndef CONTENDERS_CONTENDER_FILE_H
#define CONTENDERS_CONTENDER_FILE_H

#include "base/error.h"
#include "contender.h"
#include "problem/input.h"

#include <stdbool.h>

/* Compiles the file. After a compile error, `build.messages` has the compiler's words. */
bool contender_of_file(Contender *contender, RuleId rule, const char *path, Error *error);

#endif
