/* A reader's life, and its supply of text: UTF-16 becomes UTF-8, and other bytes pass. */
#include "boggle.h"
#include "encoding.h"
#include "internal.h"
#include "reader.h"

#include <errno.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void start(boggle_reader *reader, boggle_source source, void *context) {
    memset(reader, 0, offsetof(boggle_reader, token));
    reader->source = source;
    reader->context = context;
    reader->line = reader->token.line = 1;
    reader->gap.kinds = LINE_BREAK;
}

boggle_reader *boggle_reader_new(boggle_source source, void *context) {
    boggle_reader *reader = calloc(1, sizeof *reader);
    if (reader) start(reader, source, context);
    return reader;
}

static ptrdiff_t read_memory(void *context, char *bytes, size_t size) {
    boggle_reader *reader = context;
    if (size > reader->memory_size) size = reader->memory_size;
    memcpy(bytes, reader->memory, size);
    reader->memory += size;
    reader->memory_size -= size;
    return (ptrdiff_t)size;
}

static void start_in_memory(boggle_reader *reader, const char *text, size_t size) {
    start(reader, read_memory, reader);
    reader->memory = text;
    reader->memory_size = size;
    reader->knows_encoding = true;
}

boggle_reader *boggle_reader_of_text(const char *text) {
    boggle_reader *reader = boggle_reader_new(NULL, NULL);
    if (!reader) return NULL;
    start_in_memory(reader, text, strlen(text));
    reader->slash_is_line_break = !strpbrk(text, "\n\r"); /* so that a message names the row */
    return reader;
}

boggle_reader *boggle_reader_part(boggle_reader *reader, const char *text, size_t size) {
    if (!reader->part) reader->part = boggle_reader_new(NULL, NULL);
    if (!reader->part) {
        boggle_reader_fail(reader, 0, "out of memory");
        return NULL;
    }
    start_in_memory(reader->part, text, size);
    reader->part->tabletop = reader->tabletop;
    reader->part->in_board_file = true;
    return reader->part;
}

void boggle_reader_free(boggle_reader *reader) {
    if (!reader) return;
    free(reader->part);
    free(reader->typed);
    free(reader);
}

void boggle_reader_use_tabletop(boggle_reader *reader) {
    reader->tabletop = true;
}

const boggle_error *boggle_reader_error(const boggle_reader *reader) {
    return &reader->error;
}

const boggle_error *boggle_reader_doubt(const boggle_reader *reader) {
    return reader->doubt.cause[0] ? &reader->doubt : NULL;
}

const boggle_error *boggle_reader_note(const boggle_reader *reader) {
    return reader->note.cause[0] ? &reader->note : NULL;
}

BOGGLE_PRINTF(3, 0)
static void keep_first(boggle_error *message, size_t line, const char *format, va_list arguments) {
    if (message->cause[0]) return;
    vsnprintf(message->cause, sizeof message->cause, format, arguments);
    message->line = line;
}

bool boggle_reader_fail(boggle_reader *reader, size_t line, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    keep_first(&reader->error, line, format, arguments);
    va_end(arguments);
    reader->failed = true;
    return false;
}

void boggle_reader_warn(boggle_reader *reader, size_t line, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    keep_first(&reader->doubt, line, format, arguments);
    va_end(arguments);
}

static size_t read_source(boggle_reader *reader, void *to, size_t size) {
    if (reader->drained) return 0;
    ptrdiff_t got = reader->source(reader->context, to, size);
    if (got < 0) boggle_reader_fail(reader, 0, "cannot read: %s", strerror(errno));
    reader->drained = got <= 0;
    return got > 0 ? (size_t)got : 0;
}

static bool read_raw(boggle_reader *reader) {
    size_t got =
        read_source(reader, reader->raw + reader->raw_size, sizeof reader->raw - reader->raw_size);
    reader->raw_size += got;
    return got > 0;
}

static void take_raw(boggle_reader *reader, size_t size) {
    reader->raw_size -= size;
    memmove(reader->raw, reader->raw + size, reader->raw_size);
}

/* It waits for a third byte only if that could end a mark, since a user may be typing. */
static void find_encoding(boggle_reader *reader) {
    while (reader->raw_size < 2 && read_raw(reader)) continue;
    if (reader->raw_size == 2 && memcmp(reader->raw, BYTE_ORDER_MARK, 2) == 0) read_raw(reader);
    Encoding encoding = encoding_of(reader->raw, reader->raw_size);
    reader->encoding = encoding.name;
    reader->knows_encoding = true;
    take_raw(reader, encoding.mark_size);
}

/* A fault is told only once the text before it has been read. */
static void fill_by_converting(boggle_reader *reader) {
    size_t before = reader->end;
    bool is_valid = true;
    do {
        char *from = reader->raw, *to = reader->text + reader->end;
        is_valid = convert_to_utf8(reader->encoding, &from, &(size_t){reader->raw_size}, &to);
        take_raw(reader, (size_t)(from - reader->raw));
        reader->end = (size_t)(to - reader->text);
    } while (reader->end == before && is_valid && read_raw(reader));
    if (reader->end == 0 && reader->raw_size > 0)
        boggle_reader_fail(reader, reader->line, "found %s, expected text in UTF-8 or UTF-16",
                           is_valid ? "half a character at the end"
                                    : "bytes that cannot be converted from UTF-16");
}

bool boggle_reader_fill(boggle_reader *reader) {
    size_t left = reader->end - reader->at;
    memmove(reader->text, reader->text + reader->at, left);
    reader->at = 0;
    reader->end = left;
    if (!reader->knows_encoding) find_encoding(reader);
    if (reader->encoding) {
        fill_by_converting(reader);
    } else if (reader->raw_size > 0) {
        memcpy(reader->text + left, reader->raw, reader->raw_size);
        reader->end += reader->raw_size;
        reader->raw_size = 0;
    } else {
        reader->end += read_source(reader, reader->text + left, READ_BLOCK - left);
    }
    return reader->end > left;
}
