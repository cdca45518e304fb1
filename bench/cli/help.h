/* The help and the man page. */
#ifndef CLI_HELP_H
#define CLI_HELP_H

#include "base/text.h"
#include "command.h"

void add_overview(Text *text);
void add_help(const Command *command, Text *text);
void add_man_page(Text *text);

#endif
