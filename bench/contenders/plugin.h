/* A user's C or C++ file as a shared object, to be run in process; and counting the steps of such a
 * file, or of a whole program. */
#ifndef PLUGIN_H
#define PLUGIN_H

#include "base/error.h"
#include "build.h"
#include "language.h"

/* Builds the file's function as a shared object, at build_output. */
BuildStatus build_plugin(Build *build, Error *error);
/* The same, but it reaches its thread-local variables as a program does, and so may not load. */
#define DIRECT_OBJECT_FILE "direct-object"
BuildStatus build_with_direct_thread_locals(Build *build, Error *error);
/* Builds any kind but FILE_SOLVER again, as the program ./sanitized in its folder. */
BuildStatus build_sanitized(Build *build, Error *error);
#define COUNTING_FILE "counting"
/* For a language that has steps: makes what counts them, as that file in its folder. */
BuildStatus build_counting(Build *build, Error *error);
void counting_command(const Build *build, char *path,
                      char *command[MOST_RUN_WORDS]); /* of a program */

/* What a counting program said on stderr; NAN if nothing. */
double steps_reported(const char *errors);

#endif
