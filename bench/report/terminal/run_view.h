/* What ends a run. It fits one small screen, unless the user chose more scenarios than that holds:
 * details are left out until it does. What the run was for comes last. */
#ifndef TERMINAL_RUN_VIEW_H
#define TERMINAL_RUN_VIEW_H

#include "analysis/findings.h"
#include "base/text.h"

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    size_t width; /* no line is wider */
    bool full;
    const char *folder; /* that holds the report; NULL if it could not be written */
} TerminalOptions;

void print_run(const Analysis *analysis, TerminalOptions options, Text *text);

#endif
