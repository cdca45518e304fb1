/* Views of a run. Each is made from the run folder alone. */
#ifndef REPORT_H
#define REPORT_H

#include "base/error.h"

#include <stdbool.h>

typedef struct {
    bool png;    /* draw each chart as PNG too */
    bool slides; /* and as a slide, and write the lecture as one file */
    bool full;   /* print every table, and not only the first screen */
} ReportOptions;

/* Rebuilds every derived file of the folder and prints the results. EXIT_FINDING if the run holds a
 * wrong answer, or fails the gate of --fail-slower. */
ExitCode report_folder(const char *folder, ReportOptions options, Error *error);

typedef struct {
    double threshold; /* a share, such as 0.1 */
    bool strict;      /* an incomplete comparison fails too */
} CompareOptions;

/* Prints the changes between two runs. EXIT_FINDING on a regression. */
ExitCode report_changes(const char *old_folder, const char *new_folder, CompareOptions options,
                        Error *error);

#endif
