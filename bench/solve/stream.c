#include "stream.h"

#include "base/files.h"
#include "base/label.h"
#include "base/terminal.h"
#include "problem/rule.h"

#include <string.h>
#include <sys/stat.h>

bool stream_flush(Stream *stream) {
    if (!flush_output(&stream->output, stream->error)) stream->failed = true;
    return !stream->failed;
}

bool stream_fail(Stream *stream, const char *place, const Error *cause) {
    stream->failed = true;
    return fail_at(stream->error, place, 0, "%s", cause->text);
}

bool stream_end(Stream *stream) {
    stream_flush(stream);
    text_free(&stream->output);
    return !stream->failed;
}

/* So a case that is typed at a terminal is answered at once. */
static bool flush_before_read(void *stream) {
    return stream_flush(stream);
}

bool stream_run(Stream *stream, RuleId rule, const char *file, StreamStep step, void *context) {
    if (!source_open(&stream->source, file, stream->error)) return false;
    if (rules[rule]->set_up_reader) rules[rule]->set_up_reader(stream->source.reader);
    stream->was_opened = true;
    stream->source.before_read = flush_before_read;
    stream->source.context = stream;
    while (!stream->failed && step(stream, context)) continue;
    /* A failure to print also makes the next read fail, so the reader's error comes second. */
    Error second;
    bool answered = stream_end(stream);
    return source_close(&stream->source, answered ? stream->error : &second) && answered;
}

/* A file if there is one by that name, or if the name cannot be rows. */
static bool names_file(const char *argument) {
    struct stat status;
    if (stat(argument, &status) == 0 || strcmp(argument, "-") == 0) return true;
    return !strchr(argument, '\n') && (strchr(argument, '.') || argument[0] == '/');
}

/* A mistyped file name has small letters, but hardly spaces or the shape of a usual board. */
static bool may_be_file_name(const char *argument, const boggle_board *board) {
    return strpbrk(argument, "abcdefghijklmnopqrstuvwxyz") && !strpbrk(argument, " ,\n") &&
           !(board->rows == board->cols && board->rows >= 4);
}

bool read_board_argument(const char *argument, RuleId rule, boggle_board *board, Error *error) {
    Source source;
    bool is_file = names_file(argument);
    if (!is_file) source_of_text(&source, "--board", argument);
    if (is_file && !source_open(&source, argument, error)) return false;
    if (rules[rule]->set_up_reader) rules[rule]->set_up_reader(source.reader);
    boggle_read_board(source.reader, board);
    if (is_file) return source_close(&source, error);
    Error cause;
    if (!source_close(&source, &cause))
        return fail(error, "%s (read as rows, since no file has that name)", cause.text);
    if (may_be_file_name(argument, board))
        note("no file is named %s, so it is read as a %dx%d board", shortened(argument, 40).text,
             board->rows, board->cols);
    return true;
}
