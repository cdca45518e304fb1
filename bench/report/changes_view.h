/* The output of `compare`. */
#ifndef CHANGES_VIEW_H
#define CHANGES_VIEW_H

#include "base/error.h"

typedef struct {
    double threshold; /* a fraction, such as 0.1 */
    bool strict;      /* an incomplete comparison fails too */
} CompareOptions;

/* Prints the changes. EXIT_FINDING on a regression. */
ExitCode report_changes(const char *old_folder, const char *new_folder, CompareOptions options,
                        Error *error);

#endif
