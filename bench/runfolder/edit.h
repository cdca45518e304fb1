/* Changes to a loaded run, which leave its folder as it is. The run keeps the given strings. */
#ifndef RUNFOLDER_EDIT_H
#define RUNFOLDER_EDIT_H

#include "run.h"

#include <stddef.h>

/* A key of the form "key:name" is about a workload or else about a contender. Each of these
 * returns that name, or NULL. */
const char *workload_of_row(const MetaRow *row);
const char *contender_of_row(const MetaRow *row);

/* The key is "key", or "key:name" if there is a name. */
void run_set_meta(Run *run, const char *key, const char *name, const char *value);
void run_rename(Run *run, size_t contender, const char *name);

#endif
