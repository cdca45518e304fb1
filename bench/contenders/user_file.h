/* The one classification of users' files, for run, check, grade, package and worst. */
#ifndef USER_FILE_H
#define USER_FILE_H

#include "base/error.h"
#include "build.h"

#include <stdbool.h>

typedef enum { ANY_KIND, ONLY_PROGRAM } Wanted;

/* Opens the build, finds what kind of file it is, and builds it as that, with a command for 1024
 * MiB. It may run the user's code, in a child. Close the build in any case. */
BuildStatus build_user_file(Build *build, const char *path, Wanted wanted, Error *error);
/* The same for someone else's file. `hidden` is as for build_confine. */
BuildStatus build_submission(Build *build, const char *path, Wanted wanted, char *const *hidden,
                             Error *error);
/* Prints the compiler's messages and the next step on stderr, or else the build's notes. */
void show_build(Build *build, bool has_failed);

#endif
