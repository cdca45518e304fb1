/* A reader's life, and its supply of text: UTF-16 becomes UTF-8, and other bytes pass.
 * Not by iconv, which needs -liconv on macOS and loads modules at run time in a static glibc. */
#include "boggle.h"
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
    reader->encoding = ENCODING_BYTES;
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

/* By the byte-order mark or, without one, by the zero byte beside an ASCII character. The mark
 * itself is a separator to the next layer. */
static void detect_encoding(boggle_reader *reader) {
    while (reader->raw_size < 2 && read_raw(reader)) continue;
    const unsigned char *raw = reader->raw;
    reader->encoding = ENCODING_BYTES;
    if (reader->raw_size < 2) return;
    if ((raw[0] == 0xFF && raw[1] == 0xFE) || raw[1] == 0) reader->encoding = ENCODING_UTF16_LE;
    if ((raw[0] == 0xFE && raw[1] == 0xFF) || raw[0] == 0) reader->encoding = ENCODING_UTF16_BE;
}

static uint32_t unit_at(const boggle_reader *reader, size_t at) {
    size_t high = reader->encoding == ENCODING_UTF16_LE;
    return (uint32_t)reader->raw[at + high] << 8 | reader->raw[at + 1 - high];
}

static void put_utf8(boggle_reader *reader, uint32_t code) {
    static const uint32_t lead[] = {0x00, 0xC0, 0xE0, 0xF0};
    unsigned tail = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    reader->text[reader->end++] = (char)(lead[tail] | code >> 6 * tail);
    while (tail-- > 0) reader->text[reader->end++] = (char)(0x80 | (code >> 6 * tail & 0x3F));
}

/* Converts the whole characters in `raw`, up to a NUL, which no UTF-16 text has. */
static void convert_utf16(boggle_reader *reader) {
    size_t at = 0;
    for (; at + 2 <= reader->raw_size && unit_at(reader, at) != 0; at += 2) {
        uint32_t code = unit_at(reader, at);
        if (code >> 10 == 0xD800 >> 10) {
            if (at + 4 > reader->raw_size) break;
            if (unit_at(reader, at + 2) >> 10 == 0xDC00 >> 10) {
                at += 2;
                code = 0x10000 + ((code & 0x3FF) << 10 | (unit_at(reader, at) & 0x3FF));
            }
        }
        put_utf8(reader, code >> 11 == 0xD800 >> 11 ? 0xFFFD : code);
    }
    reader->raw_size -= at;
    memmove(reader->raw, reader->raw + at, reader->raw_size);
}

static void fill_utf16(boggle_reader *reader) {
    for (size_t before = reader->end;;) {
        convert_utf16(reader);
        if (reader->end > before) return;
        bool at_nul = reader->raw_size >= 2 && unit_at(reader, 0) == 0;
        if (!at_nul && read_raw(reader)) continue;
        if (reader->raw_size > 0 && before == 0) /* once the text before it has been read */
            boggle_reader_fail(reader, reader->line, "found %s, expected text in UTF-8 or UTF-16",
                               at_nul ? "NUL bytes, as in UTF-32 or a binary file"
                                      : "half a character at the end");
        return;
    }
}

bool boggle_reader_fill(boggle_reader *reader) {
    size_t left = reader->end - reader->at;
    memmove(reader->text, reader->text + reader->at, left);
    reader->at = 0;
    reader->end = left;
    if (reader->encoding == ENCODING_UNKNOWN) detect_encoding(reader);
    if (reader->encoding != ENCODING_BYTES) {
        fill_utf16(reader);
    } else if (reader->raw_size > 0) {
        memcpy(reader->text + left, reader->raw, reader->raw_size);
        reader->end += reader->raw_size;
        reader->raw_size = 0;
    } else {
        reader->end += read_source(reader, reader->text + left, READ_BLOCK - left);
    }
    return reader->end > left;
}
