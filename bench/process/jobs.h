/* Doing several jobs at once, each in a forked copy of this process. */
#ifndef JOBS_H
#define JOBS_H

#include "base/error.h"

enum { MOST_JOBS = 64 };

size_t usual_jobs(void); /* one a core, up to 8 */

typedef struct {
    size_t count, at_once;
    void *results; /* one for each job; that of a job which dies or never starts is left alone */
    size_t result_size;
    void (*work)(void *context, size_t index,
                 void *result); /* in the copy, with no progress shown */
    void (*started)(void *context, size_t index, size_t done); /* in this process */
    void *context;
} Jobs;

/* After Ctrl-C it starts no more, and waits for the others to clean up. */
bool run_jobs(const Jobs *jobs, Error *error);

#endif
