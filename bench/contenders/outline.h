/* What a C or C++ file has at its top level, read from the preprocessor's output. */
#ifndef CONTENDERS_OUTLINE_H
#define CONTENDERS_OUTLINE_H

#include "base/label.h"
#include "build.h"

#include <stdbool.h>
#include <stddef.h>

enum { MOST_BOARDS = 4 }; /* each costs a compilation to try */

typedef struct {
    bool has_main;
    FileKind function; /* FILE_PROGRAM if it has none that we can call */
    BookCall book;     /* without its board */
    /* The globals that it uses as name[y][x], those of char or string first. */
    Label boards[MOST_BOARDS];
    size_t board_count;
    Label signature; /* of a has_word or hasWord in any form; else "" */
    bool is_nested;  /* that name is only in a class or a function */
    bool says_yes, opens_file;
} Outline;

Outline outline_of(const char *preprocessed);

#endif
