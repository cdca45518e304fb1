/* The known languages. */
#ifndef LANGUAGE_H
#define LANGUAGE_H

#include "base/label.h"

#include <stdbool.h>
#include <stddef.h>

enum { MOST_RUN_WORDS = 10 };

/* `tool`, `flags`, `version` and `arguments` are shell text. It finds the scratch folder in $dir,
 * the copy of the source in $source and the user's own folder in $home. In a confined build $home
 * is the scratch folder too, and $tool is the program that `find_toolchain` named. A word of `run`
 * may be $dir, $source, $program, $class, $heap, $java or $node. */
typedef struct {
    const char *name;
    const char *endings; /* each with a space after it */
    const char *tool, *flags, *version, *arguments;
    const char *find_toolchain;   /* a call to a function of embedded/find_toolchain.sh */
    const char *in_process_flags; /* by default those of the built-in solvers, not of a judge */
    const char *run[MOST_RUN_WORDS];
    const char *least_program;                 /* if this fails to build, the tool is at fault */
    const char *older_dialect;                 /* as in -std=gnu11; only for C and C++ */
    const char *algospot_flags, *kattis_flags; /* those that can make a compiler refuse a file */
    const char *step;                          /* what is counted as one; NULL if nothing is */
    const char *leniency; /* flags for what that dialect's compilers only warned of */
    double runtime_mib;   /* that the judge allows beyond the memory limit */
    bool is_c_family, keeps_ending;
} Language;

const Language *language_at(size_t index);     /* NULL past the last */
const Language *language_of(const char *path); /* by its ending, in any letter case; or NULL */

/* The ending of the file's copy, which is the usual one unless the ending matters to the tool. */
Label copy_ending(const char *path);
/* For a file of no known language that still looks like someone's solution, such as hw3.zip or
 * boggle.cpp.txt: what it is, and the next step. Else NULL. */
const char *unusable_file_reason(const char *path);

#endif
