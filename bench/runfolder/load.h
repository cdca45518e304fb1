/* Reading a run folder. */
#ifndef RUNFOLDER_LOAD_H
#define RUNFOLDER_LOAD_H

#include "base/error.h"
#include "run.h"

#include <stdbool.h>

/* Whether or not loading succeeds, the caller frees the run. */
bool run_load(Run *run, const char *folder, Error *error);
void run_free(Run *run);
/* The steps of run_load before run_normalise, for a run whose bytes are in place. */
bool run_parse_meta(Run *run, const char *file, Error *error);
bool run_parse_samples(Run *run, const char *file, Error *error);

#endif
