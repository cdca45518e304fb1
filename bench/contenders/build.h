/* Building a user's source file. A copy is built in a scratch folder, as on a judge, so that its
 * name and its neighbours mean nothing to any tool. user_file.h decides what it is built as. */
#ifndef CONTENDERS_BUILD_H
#define CONTENDERS_BUILD_H

#include "base/error.h"
#include "base/files.h"
#include "base/label.h"
#include "base/text.h"
#include "language.h"
#include "process/confinement.h"

#include <stdbool.h>

typedef enum {
    FILE_PROGRAM,  /* a main that answers in the judge's format */
    FILE_HAS_WORD, /* has_word(cells, rows, cols, word) */
    FILE_SOLVER,   /* a boggle_solver */
    FILE_BOOK,     /* the book's hasWord(y, x, word), on a global board */
} FileKind;

/* How the book's function is called. */
typedef struct {
    Label name, board;
    Label table;       /* a global that the file uses as name[y][x][n]; else "" */
    bool takes_string; /* and not a pointer to char */
} BookCall;

typedef struct {
    const Language *language;
    const char *path;        /* the user's file, as given */
    char *folder;            /* scratch, by its full path; the program should run in it */
    char *source;            /* the copy there, which is what is compiled */
    Text text;               /* of the copy, with a NUL after it */
    char *class_name;        /* Java's class with `main` */
    bool lacks_main;         /* only known of Java */
    bool uses_older_dialect; /* and the usual headers, since it failed without */
    bool is_settled;         /* a failed compilation is not tried again in another way */
    FileKind kind;
    BookCall book;
    char *command[MOST_RUN_WORDS]; /* NULL-ended; it answers in the judge's format, for any kind */
    Text messages;                 /* the compiler's errors, or its warnings */
    Text advice;                   /* the next step after BUILD_COMPILE_ERROR; may be empty */
    Text notes;                    /* sentences on anything unusual in how it was built */
    Confinement *confinement;      /* for every Launch of its tools or its code; NULL if trusted */
    char *const *hidden;           /* what the confinement was made with */
    char *tool;                    /* the real program behind a confined build's tool; or NULL */
} Build;

/* After any but the first, the error says what happened in one line. */
typedef enum {
    BUILD_DONE,
    BUILD_COMPILE_ERROR,
    BUILD_FAILED, /* no fault of the file: Ctrl-C, a missing compiler, a full disk */
} BuildStatus;

Label compiler_error_line(const char *messages); /* the one that names the cause */
/* Runs the language's tool with the user's flags and then `arguments`, which are shell text and
 * name the inputs and the output. `extra` is as for build_run_script. */
BuildStatus build_with(Build *build, const char *arguments, const char *const *extra, Error *error);
/* After a compile error: BUILD_FAILED if the machine is at fault, and not the file. */
BuildStatus build_place_fault(const Build *build, Error *error);

Path build_output(const Build *build); /* the program or the shared object */
/* Sets the command, for a memory limit. Returns the limit for the whole process, in KiB. */
double build_set_command(Build *build, double mib);
/* Such as "cc (Debian 12.2.0-14) 12.2.0" and "-O2". */
void build_describe(const Build *build, Label *version, Label *flags);

#endif
