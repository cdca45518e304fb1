/* Parsing the flags and operands of a subcommand. */
#ifndef CLI_ARGUMENTS_H
#define CLI_ARGUMENTS_H

#include "base/error.h"
#include "base/label.h"
#include "command.h"

#include <stdbool.h>

/* The caller frees the arguments, parsed or not. */
bool parse_arguments(const Command *command, char *const *typed, Arguments *arguments,
                     Error *error);
void arguments_free(Arguments *arguments);
const char *flag_value(const Arguments *arguments, const char *name); /* NULL if not given */
/* The next name of a comma-separated list; `*at` becomes NULL after the last. */
Label take_name(const char **at);

#endif
