/* The library's reader on a named file, or on standard input for "-", and its messages. */
#ifndef SOURCE_H
#define SOURCE_H

#include "boggle.h"
#include "error.h"
#include "label.h"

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

/* The words with a character outside A-Z. Start from all zeros. */
typedef struct {
    size_t count;
    Label first;
} Foreign;

void foreign_add(Foreign *foreign, const boggle_words *batch);
/* If there were any, says so, with their `fate`: "answered NO". */
void foreign_note(const Foreign *foreign, const char *fate);

#endif
