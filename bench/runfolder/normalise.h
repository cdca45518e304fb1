/* From the rows of meta.csv to typed settings. All that is known of older versions is here. */
#ifndef RUNFOLDER_NORMALISE_H
#define RUNFOLDER_NORMALISE_H

#include "base/error.h"
#include "run.h"

#include <stdbool.h>
#include <stddef.h>

bool run_normalise(Run *run, Error *error);
size_t find_contender(const Run *run, const char *name);
size_t find_built_in(const Run *run, const char *name);
/* The value of "key", or of "key:name"; "" if there is none. */
const char *run_meta(const Run *run, const char *key, const char *name);
/* The name in a row whose key is "key:name"; NULL for any other row. */
const char *meta_row_name(const MetaRow *row, const char *key);

#endif
