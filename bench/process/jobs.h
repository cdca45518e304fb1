/* Doing several jobs at once, each in a forked copy of this process. */
#ifndef JOBS_H
#define JOBS_H

#include "base/error.h"

#include <stdbool.h>
#include <stddef.h>

enum { MOST_JOBS = 64 };

size_t usual_jobs(void); /* one a core, up to 8 */

typedef struct {
    void (*work)(const void *context, char *path, void *result); /* with no progress shown */
    const void *context;
    void *results; /* one for each job; that of a job which dies or never starts is left alone */
    size_t result_size, at_once;
} Jobs;

/* One job for each path. After Ctrl-C it starts no more, and waits for the others to clean up. */
bool run_jobs(const Jobs *jobs, char *const *paths, size_t count, Error *error);

#endif
