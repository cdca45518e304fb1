/* A user's C or C++ file as a shared object, to be run in process; and counting the basic blocks of
 * such a file, or of a whole program. */
#ifndef PLUGIN_H
#define PLUGIN_H

#include "language.h"

typedef enum { ENTRY_MAIN, ENTRY_HAS_WORD, ENTRY_SOLVER } Entry;

/* What the file defines. With none of them it is a compile error that gives the signatures. */
BuildStatus find_entry(Build *build, Entry *entry, Error *error);

/* Builds a shared object or, for ENTRY_MAIN, a program that must be `counting`. `path` receives its
 * path, for the caller to free. */
BuildStatus build_plugin(Build *build, Entry entry, bool counting, char **path, Error *error);

/* What a counting program said on stderr; NAN if nothing. */
double blocks_reported(const char *errors);

#endif
