/* Reads text from memory and writes down all that the reader gave, for tests and fuzzers. */
#ifndef TRANSCRIPT_H
#define TRANSCRIPT_H

#include "internal.h"
#include "problem/input.h"

#include <stdlib.h>
#include <string.h>

/* One of the formats, plus TABLETOP for that rule. */
typedef unsigned Format;
enum { AS_CASES, AS_WORDS, AS_BOARD, AS_QUESTION, AS_LINES, TABLETOP = 8 };

typedef struct {
    const char *bytes;
    size_t size, step;
} Memory;

static inline ptrdiff_t read_memory(void *context, char *bytes, size_t size) {
    Memory *memory = context;
    if (size > memory->size) size = memory->size;
    if (size > memory->step) size = memory->step;
    memcpy(bytes, memory->bytes, size);
    memory->bytes += size;
    memory->size -= size;
    return (ptrdiff_t)size;
}

static inline void note_board(boggle_board *board, Text *text) {
    if (!boggle_board_check(board, NULL)) abort();
    text_printf(text, "[%dx%d %.*s]", board->rows, board->cols, (int)board_cells(board),
                board->cells);
    boggle_board_free(board);
}

/* A word as the solvers see it and, if that lost something, as it was typed. */
static inline void note_words(boggle_words *words, Text *text) {
    for (size_t i = 0; i < words->count; i++) {
        text_printf(text, " %s", boggle_word(words, i));
        if (strchr(boggle_word(words, i), BOGGLE_FOREIGN))
            text_printf(text, "=%s", words->typed + words->start[i]);
    }
    boggle_words_clear(words);
}

static inline void note_list(boggle_reader *reader, boggle_words *words, Text *text) {
    while (boggle_read_words(reader, words) == BOGGLE_READ_MORE) note_words(words, text);
}

/* After what was read come " #LINE" for a note, " ?LINE" for a doubt and " !LINE: CAUSE".
 * The source hands over `step` bytes at a time; at 1, the fast path never has a line to take. */
static inline char *transcript(Format format, const char *bytes, size_t size, size_t step) {
    Memory memory = {bytes, size, step};
    boggle_reader *reader = boggle_reader_new(read_memory, &memory);
    boggle_board board;
    boggle_words words = {0};
    boggle_cell from;
    Text text = {0};
    if (format & TABLETOP) boggle_reader_use_tabletop(reader);
    format %= TABLETOP;
    for (const char *typed; format == AS_LINES &&
                            boggle_read_board_line(reader, &board, &typed) == BOGGLE_READ_MORE;) {
        text_add(&text, typed);
        note_board(&board, &text);
    }
    while (format == AS_CASES && boggle_read_case(reader, &board) == BOGGLE_READ_MORE) {
        note_board(&board, &text);
        note_list(reader, &words, &text);
    }
    if (format == AS_WORDS) note_list(reader, &words, &text);
    if (format == AS_BOARD && boggle_read_board(reader, &board)) note_board(&board, &text);
    if (format == AS_QUESTION && boggle_read_question(reader, &board, &words, &from)) {
        note_board(&board, &text);
        note_words(&words, &text);
        text_printf(&text, " %d,%d", from.y, from.x);
    }
    const boggle_error *error = boggle_reader_error(reader), *doubt = boggle_reader_doubt(reader);
    if (boggle_reader_note(reader)) text_printf(&text, " #%zu", boggle_reader_note(reader)->line);
    if (doubt) text_printf(&text, " ?%zu", doubt->line);
    if (error->cause[0]) text_printf(&text, " !%zu: %s", error->line, error->cause);
    boggle_words_free(&words);
    boggle_reader_free(reader);
    return text_string(&text);
}

/* Whether the fast path and the tolerant path give the same. */
static inline bool paths_agree(Format format, const char *bytes, size_t size) {
    char *whole = transcript(format, bytes, size, SIZE_MAX),
         *slow = transcript(format, bytes, size, 1);
    bool same = strcmp(whole, slow) == 0;
    free(whole);
    free(slow);
    return same;
}

#endif
