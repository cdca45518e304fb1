/* The flags that `check` shares with `grade` and `package`. */
#ifndef CLI_CHECK_H
#define CLI_CHECK_H

#include "base/error.h"
#include "command.h"
#include "judge/check.h"

#include <stdbool.h>

bool check_flags(const Arguments *arguments, CheckOptions *options, Error *error);

#endif
