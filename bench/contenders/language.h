/* The known languages, and building a user's source file in a scratch folder. */
#ifndef LANGUAGE_H
#define LANGUAGE_H

#include "base/label.h"
#include "base/text.h"

enum { MOST_RUN_WORDS = 8 };

/* `tool`, `flags`, `version` and `arguments` are shell text. It finds the scratch folder in $dir,
 * the copy of the source in $source and the user's own folder in $home. */
typedef struct {
    const char *name;
    const char *endings; /* each with a space after it; the copy gets the first */
    const char *tool, *flags, *version, *arguments;
    const char *in_process_flags;    /* by default those of the built-in solvers, not of a judge */
    const char *run[MOST_RUN_WORDS]; /* a word may be $dir, $source, $program or $class */
    const char *least_program;       /* if this fails to build, the tool is at fault */
    bool is_c_family;
} Language;

const Language *language_at(size_t index);     /* NULL past the last */
const Language *language_of(const char *path); /* by its ending, in any letter case; or NULL */

typedef struct {
    const Language *language;
    const char *path;              /* the user's file, as given */
    char *folder;                  /* scratch, by its full path; the program should run in it */
    char *source;                  /* the copy there, which is what is compiled */
    char *class_name;              /* Java's class with `main` */
    char *command[MOST_RUN_WORDS]; /* NULL-ended; set by build_program */
    bool is_in_process;            /* set by find_file_kind */
    Text messages;                 /* the compiler's, after BUILD_COMPILE_ERROR */
} Build;

/* After any but the first, the error says what happened in one line. */
typedef enum {
    BUILD_DONE,
    BUILD_COMPILE_ERROR,
    BUILD_MISSING_TOOL, /* or one that can build nothing, as with a wrong CFLAGS */
    BUILD_FAILED,       /* Ctrl-C, or a failure of the harness's own */
} BuildStatus;

/* Makes the folder and the copy; from here on Ctrl-C only sets a flag. Close it even on failure. */
bool build_open(Build *build, const char *path, Error *error);
void build_close(Build *build); /* removes the folder */

BuildStatus build_program(Build *build, Error *error);
/* Runs a C or C++ file's compiler with the user's flags and then these, which are NULL-ended and
 * name the inputs (build->source) and the output. */
BuildStatus build_with(Build *build, const char *const *arguments, Error *error);

/* Such as "cc (Debian 12.2.0-14) 12.2.0" and "-O2". */
void build_describe(const Build *build, Label *version, Label *flags);
/* Puts the user's path wherever the text names the copy. */
void build_name_source(const Build *build, Text *text);

/* ---- language_java.c ---- */

/* The name that the file must have, and the full name of the class with `main`. Both are "Main"
 * where the source does not say. The caller frees them. */
void java_names(const char *source, char **file, char **class_name);
void java_drop_package(char *source); /* puts spaces for its package statement */

#endif
