/* Boards by themselves: a board file, the same as text, and many boards with one on each line. */
#include "boggle.h"
#include "internal.h"
#include "reader.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_LINE = 4 * BOGGLE_MAX_SIDE * BOGGLE_MAX_SIDE }; /* 4 bytes a cell, as in "A", */

static bool read_untitled(boggle_reader *reader, boggle_board *board) {
    if (!boggle_read_shape(reader, board)) return false;
    if (!board->rows && boggle_token_is_number(boggle_token_peek(reader))) {
        uint64_t rows = 0, cols = 0;
        if (!boggle_read_number(reader, "the number of rows", 1, BOGGLE_MAX_SIDE, &rows) ||
            !boggle_read_number(reader, "the number of columns", 1, BOGGLE_MAX_SIDE, &cols))
            return false;
        *board = (boggle_board){(int)rows, (int)cols, NULL};
    }
    if (boggle_read_rows(reader, board) && boggle_read_end(reader, "the board's last row"))
        return true;
    boggle_board_free(board);
    return false;
}

static bool ends_line(char byte) {
    return byte == '\n' || byte == '\r';
}

/* Brings the start of the input to hand, and returns the size of its whole lines. */
static size_t look_ahead(boggle_reader *reader) {
    while (reader->end - reader->at < READ_AHEAD)
        if (!boggle_reader_fill(reader)) return reader->end - reader->at;
    size_t size = READ_AHEAD;
    while (size > 0 && !ends_line(reader->text[reader->at + size - 1])) size--;
    return size;
}

/* Nothing is skipped of a text that is a board as it stands. */
static void skip_title(boggle_reader *reader) {
    size_t size = look_ahead(reader);
    const char *text = reader->text + reader->at;
    boggle_reader *part = boggle_reader_part(reader, text, size);
    boggle_board board;
    if (!part) return;
    bool is_board = read_untitled(part, &board);
    boggle_board_free(&board);
    size_t tokens = is_board ? 0 : boggle_title_tokens(reader, text, size);
    if (tokens == 0) return;
    const Token *token = boggle_token_peek(reader);
    size_t first_line = token->line;
    Quoted first = boggle_quote(token->text, token->length);
    for (; tokens > 0; tokens--, token_take(reader)) boggle_token_peek(reader);
    reader->may_have_title = false;
    if (token->line == first_line)
        boggle_fail(&reader->note, first_line, "skipped the title that starts with %s", first.text);
    else
        boggle_fail(&reader->note, first_line,
                    "skipped the title that starts with %s and ends on line %zu", first.text,
                    token->line);
}

bool boggle_read_board(boggle_reader *reader, boggle_board *board) {
    reader->in_board_file = true;
    reader->may_have_title = !reader->slash_is_line_break;
    skip_title(reader);
    return read_untitled(reader, board);
}

bool boggle_board_parse(boggle_board *board, const char *text, boggle_error *error) {
    *board = (boggle_board){0};
    boggle_reader *reader = boggle_reader_of_text(text);
    if (!reader) return boggle_fail(error, 0, "out of memory");
    bool read = boggle_read_board(reader, board);
    if (!read && error) *error = reader->error;
    boggle_reader_free(reader);
    return read;
}

static bool add_to_line(boggle_reader *reader, size_t size, size_t more) {
    if (size + more > LONGEST_LINE)
        return boggle_reader_fail(reader, reader->line,
                                  "found a line of more than %d bytes, which is the limit",
                                  LONGEST_LINE);
    if (size + more >= reader->typed_room) {
        size_t room = 2 * (size + more) + 1;
        char *typed = realloc(reader->typed, room);
        if (!typed) return boggle_reader_fail(reader, reader->line, "out of memory");
        reader->typed = typed;
        reader->typed_room = room;
    }
    memcpy(reader->typed + size, reader->text + reader->at, more);
    reader->at += more;
    return true;
}

/* Copies a line to `typed`, and reads no further than its end. False at the end of the input. */
static bool read_line(boggle_reader *reader, size_t *size) {
    for (*size = 0; reader->at < reader->end || boggle_reader_fill(reader);) {
        const char *text = reader->text + reader->at;
        size_t available = reader->end - reader->at, more = 0;
        while (more < available && !ends_line(text[more])) more++;
        if (!add_to_line(reader, *size, more)) return false;
        *size += more;
        if (more == available) continue;
        reader->line += !(reader->after_return && *size == 0 && text[more] == '\n');
        reader->after_return = text[more] == '\r';
        reader->at++;
        break;
    }
    return !reader->failed && (*size > 0 || !reader->drained);
}

/* Without the spaces around it. */
static char *trimmed(char *line, size_t size) {
    while (size > 0 && (line[size - 1] == ' ' || line[size - 1] == '\t')) size--;
    line[size] = '\0';
    while (*line == ' ' || *line == '\t') line++;
    return line;
}

/* Among many boards, one row with no stated shape is a square with a letter too few or many. */
static bool read_part(boggle_reader *part, boggle_board *board) {
    const Token *token = boggle_token_peek(part);
    bool stated = boggle_token_is_shape(token) || boggle_token_is_number(token);
    if (!read_untitled(part, board)) return false;
    if (stated || board->rows > 1) return true;
    boggle_reader_fail(part, 0,
                       "found one row of %d letters, expected ROW/ROW/... or the %s letters of a "
                       "square (for one row, write 1x%d before it)",
                       board->cols, part->tabletop ? "9, 16, 25 or 36" : "25", board->cols);
    boggle_board_free(board);
    return false;
}

/* The usual line among many, which needs no tokens: the letters of a square, and nothing else. */
static bool read_square(const char *line, size_t size, boggle_board *board) {
    int side = size == 16 ? 4 : size == 25 ? 5 : 0;
    char *cells = side ? malloc(size) : NULL;
    for (size_t i = 0; cells && i < size; i++) cells[i] = capital(line[i]);
    if (cells && !memchr(cells, BOGGLE_FOREIGN, size)) {
        *board = (boggle_board){side, side, cells};
        return true;
    }
    free(cells);
    return false;
}

boggle_read boggle_read_board_line(boggle_reader *reader, boggle_board *board, const char **typed) {
    *board = (boggle_board){0};
    for (size_t size = 0, line = reader->line; read_line(reader, &size); line = reader->line) {
        if (reader->tabletop && read_square(reader->typed, size, board)) {
            *typed = trimmed(reader->typed, size);
            return BOGGLE_READ_MORE;
        }
        boggle_reader *part = boggle_reader_part(reader, reader->typed, size);
        if (!part) break;
        if (boggle_token_peek(part)->length == 0 && !part->failed) continue;
        if (!read_part(part, board)) {
            boggle_reader_fail(reader, line, "%s", part->error.cause);
            break;
        }
        *typed = trimmed(reader->typed, size);
        return BOGGLE_READ_MORE;
    }
    return reader->failed ? BOGGLE_READ_ERROR : BOGGLE_READ_END;
}
