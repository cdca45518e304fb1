/* Views of a run. Each is made from the run folder alone. */
#ifndef REPORT_H
#define REPORT_H

#include "analysis/summary.h"

typedef struct {
    bool png;  /* draw each chart as PNG too */
    bool full; /* print every table, and not only the first screen */
} ReportOptions;

/* Rebuilds every derived file of the folder and prints the results. EXIT_FINDING if the run holds a
 * wrong answer, or fails the gate of --fail-slower. */
ExitCode report_folder(const char *folder, ReportOptions options, Error *error);

typedef struct {
    size_t width;
    bool full;
    const char *folder; /* that holds the report; NULL if it could not be written */
} TerminalOptions;

void terminal_view(const Summary *summary, TerminalOptions options, Text *text);

#endif
