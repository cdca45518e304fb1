/* Many submissions at once: finding their files, and doing a job for each. */
#ifndef JUDGE_SOURCES_H
#define JUDGE_SOURCES_H

#include "base/error.h"
#include "base/label.h"
#include "process/jobs.h"

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    char *const *named;
    char **paths; /* sorted */
    size_t count;
    size_t shared;   /* the size of the folders that all the paths start with */
    size_t left_out; /* files that look like no solution */
    Label first_left_out;
    char **hidden; /* see sources_hide */
} Sources;

/* The named files, and those that look like a solution at any depth in the named folders. Free them
 * even on failure. */
bool sources_find(char *const *named, Sources *sources, Error *error);
/* Is it an archive or the like that was found in a folder? It gets a row only to be seen. */
bool sources_only_lists(const Sources *sources, size_t index);
/* What it is, if it cannot be judged; else NULL. A folder's path ends in a slash. */
const char *listing_reason(const char *path);
/* What no submission may read, even inside a folder of the system: the submissions, the folder
 * `out` (which may be NULL), the home folder and the temporary folders. The list is as for
 * confinement_allow, and is freed with the sources. */
char **sources_hide(Sources *sources, const char *out);
void sources_free(Sources *sources);

/* The first member of each job's result. */
typedef struct {
    Label name;      /* for a file: made from its path, and unlike the others in any letter case */
    Label note;      /* in one line; "interrupted" if the job did not finish */
    bool is_unsaved; /* what the job had to write, for which see `error` */
    Error error;
} JobReport;

/* False if any result is unsaved. An ASCII name has only letters, digits, _ and -. */
bool sources_run(const Sources *sources, const Jobs *jobs, bool ascii_names, Error *error);

#endif
