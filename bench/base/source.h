/* The library's reader on a named file, or on standard input for "-". */
#ifndef SOURCE_H
#define SOURCE_H

#include "boggle.h"
#include "error.h"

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
/* Closes it, and returns false with "file:line: cause" if the reader has failed. */
bool source_close(Source *source, Error *error);

#endif
