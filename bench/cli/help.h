/* The table of subcommands, and the help and man page that are made from it. */
#ifndef CLI_HELP_H
#define CLI_HELP_H

#include "base/text.h"
#include "command.h"

#include <stddef.h>

void add_overview(Text *text);
void add_help(const Command *command, Text *text);
void add_man_page(Text *text);

const Command *command_at(size_t index); /* NULL past the last */

#endif
