/* What ends a run. It fits one small screen, unless the user chose more scenarios than that holds:
 * details are left out until it does. What the run was for comes last. */
#ifndef TERMINAL_RUN_VIEW_H
#define TERMINAL_RUN_VIEW_H

#include "analysis/findings.h"
#include "base/text.h"
#include "views.h"

void print_run(const Analysis *analysis, TerminalOptions options, Text *text);

#endif
