/* The scratch folder, and the copy of the user's file in it. The copy has the file's own bytes
 * wherever the tools take them. Paths reach the shell only as arguments. */
#ifndef CONTENDERS_BUILD_COPY_H
#define CONTENDERS_BUILD_COPY_H

#include "base/error.h"
#include "base/text.h"
#include "build.h"
#include "process/process.h"

#include <stdbool.h>

/* Makes the folder and the copy; from here on Ctrl-C only sets a flag. Close it even on failure. */
bool build_open(Build *build, const char *path, Error *error);
/* The same with this text in place of the file's. */
bool build_open_text(Build *build, const char *path, const char *text, Error *error);
void build_close(Build *build); /* removes the folder */
/* Puts the user's path wherever the text names the copy. */
void build_name_source(const Build *build, Text *text);
/* Runs shell text as Language describes it, with `extra` (NULL, or up to two words and a NULL) in
 * "$@". All that it says comes back as the outcome's output. */
bool build_run_script(const Build *build, const char *text, const char *const *extra,
                      Outcome *outcome, Error *error);

#endif
