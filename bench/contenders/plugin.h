/* A user's C or C++ file as a shared object, to be run in process; and counting the basic blocks of
 * such a file, or of a whole program. */
#ifndef PLUGIN_H
#define PLUGIN_H

#include "language.h"

typedef enum { FILE_PROGRAM, FILE_HAS_WORD, FILE_SOLVER } FileKind;

/* What the file defines. With none of them it is a compile error that gives the signatures. */
BuildStatus find_file_kind(Build *build, FileKind *kind, Error *error);

/* Builds a shared object or, for FILE_PROGRAM, a program that must be `counting`. `path` receives
 * its path, for the caller to free. */
BuildStatus build_plugin(Build *build, FileKind kind, bool counting, char **path, Error *error);

/* What a counting program said on stderr; NAN if nothing. */
double blocks_reported(const char *errors);

#endif
