/* The loop of `solve` and `score`: read a little, answer it, and print before waiting for more. */
#ifndef STREAM_H
#define STREAM_H

#include "base/error.h"
#include "base/source.h"
#include "base/text.h"
#include "boggle.h"
#include "problem/input.h"

#include <stdbool.h>

/* Start from all zeros and a place for the error. */
typedef struct {
    Error *error;
    bool was_opened;
    bool failed; /* other than in reading: `error` then holds the cause */
    Source source;
    Text output;
} Stream;

/* Reads the next piece of input and adds its answers to the output. False at the end. */
typedef bool (*StreamStep)(Stream *stream, void *context);

/* Takes steps through the file. What has been answered is printed, whatever goes wrong later. */
bool stream_run(Stream *stream, RuleId rule, const char *file, StreamStep step, void *context);
/* Prints the output so far. All three return false once the stream has failed. */
bool stream_flush(Stream *stream);
bool stream_fail(Stream *stream, const char *place, const Error *cause);
bool stream_end(Stream *stream); /* prints the output and frees it */

/* The value of --board: a board file, or ROW/ROW/... Prints any warning. */
bool read_board_argument(const char *argument, RuleId rule, boggle_board *board, Error *error);

#endif
