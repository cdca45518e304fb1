/* The library's reader on a named file, or on standard input for "-", and its messages. */
#ifndef SOURCE_H
#define SOURCE_H

#include "boggle.h"
#include "error.h"
#include "label.h"

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    const char *name;
    int descriptor;
    boggle_reader *reader;
    /* Optional: called before each read, which may block. False makes the read fail. */
    bool (*before_read)(void *context);
    void *context;
} Source;

/* The source must stay where it is until it is closed. */
bool source_open(Source *source, const char *path, Error *error);
/* A source of ROW/ROW/..., which must outlive it. */
void source_of_text(Source *source, const char *name, const char *text);
/* Closes it and prints any warning. False, with "file:line: cause", if the reader has failed. */
bool source_close(Source *source, Error *error);

/* Counts words, and those of them with a character outside A-Z. Start from all zeros. */
typedef struct {
    size_t words, foreign;
    Label first_foreign;
} WordTally;

void tally_add(WordTally *tally, const boggle_words *batch);
/* Refuses a file in which most entries are foreign, since that is some other kind of file. */
bool tally_is_word_list(const WordTally *tally, const char *name, Error *error);
/* If any were foreign, says so, with their `fate`: "answered NO". */
void tally_note(const WordTally *tally, const char *fate);

/* Appends a whole word list. */
bool source_read_list(Source *source, const char *path, boggle_words *words, Error *error);

#endif
