/* A board from tokens. A token of several letters is a whole row; single letters make a row of
 * their line. So ROW, "R O W" and "ROW ROW" on one line all read as people mean them. */
#include "reader.h"
#include "utf8.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    boggle_reader *reader;
    const char *hint;
    boggle_board stated; /* 0x0 where the input does not say */
    char *cells;
    size_t size, room;
    size_t rows, cols;
    size_t open;             /* letters in the row being read */
    size_t first_line, line; /* of the first token, and of the last */
    size_t last_length;      /* of the last token */
    bool wrapped;            /* single letters ran on into another row on their line */
} Rows;

static bool is_qu(const char *letters) {
    return capital(letters[0]) == 'Q' && capital(letters[1]) == 'U';
}

static bool refuse_tile(Rows *rows, const char *tile, size_t length) {
    bool qu = length == 2 && is_qu(tile);
    return boggle_reader_fail(
        rows->reader, rows->line,
        "found the tile %s among single letters, expected one letter a cell%s",
        qu ? "\"Qu\"" : boggle_quote(tile, length).text, qu ? " (write Q or U)" : "");
}

static bool refuse_ragged(Rows *rows) {
    const char *row = rows->cells + rows->size - rows->open, *hint = rows->hint;
    const char *longer = rows->open > rows->cols ? row : rows->cells;
    size_t longest = rows->open > rows->cols ? rows->open : rows->cols;
    if (rows->open == rows->cols + 1 || (rows->rows == 1 && rows->open + 1 == rows->cols))
        for (size_t i = 0; i + 1 < longest; i++)
            if (is_qu(longer + i)) hint = "; a cell holds one letter, so there is no Qu tile";
    if (rows->open == 2 && is_qu(row)) return refuse_tile(rows, row, 2);
    Quoted found = boggle_quote(row, rows->open);
    if (rows->stated.cols)
        return boggle_reader_fail(
            rows->reader, rows->line,
            "found the row %s of %zu letters, expected %zu on a %dx%d board%s", found.text,
            rows->open, rows->cols, rows->stated.rows, rows->stated.cols, hint);
    return boggle_reader_fail(rows->reader, rows->line,
                              "found the row %s of %zu letters, expected %zu as on line %zu%s",
                              found.text, rows->open, rows->cols, rows->first_line, hint);
}

static bool end_row(Rows *rows) {
    if (rows->open == 0) return true;
    if (rows->cols == 0) rows->cols = rows->open;
    if (rows->open != rows->cols) return refuse_ragged(rows);
    if (++rows->rows > BOGGLE_MAX_SIDE)
        return boggle_reader_fail(rows->reader, rows->line,
                                  "found row %zu, expected at most %d rows on a board", rows->rows,
                                  BOGGLE_MAX_SIDE);
    rows->open = 0;
    return true;
}

static bool append(Rows *rows, const Token *token) {
    size_t length = token->length;
    if (rows->size + length > rows->room) {
        size_t room = 2 * rows->room + length;
        char *cells = realloc(rows->cells, room);
        if (!cells) return boggle_reader_fail(rows->reader, token->line, "out of memory");
        rows->cells = cells;
        rows->room = room;
    }
    char *letters = rows->cells + rows->size;
    for (size_t i = 0; i < length; i++) letters[i] = capital(token->text[i]);
    const char *foreign = memchr(letters, BOGGLE_FOREIGN, length);
    if (foreign) {
        const char *at = token->text + (foreign - letters);
        size_t size = 1;
        while (utf8_continues(at[size])) size++;
        return boggle_reader_fail(rows->reader, token->line,
                                  "found %s in the row %s, expected only letters A-Z on a board",
                                  boggle_quote(at, size).text,
                                  boggle_quote(token->text, length).text);
    }
    rows->size += length;
    rows->open += length;
    return true;
}

static bool add_token(Rows *rows, const Token *token) {
    bool same_line = token->line == rows->line;
    if (!same_line && !end_row(rows)) return false;
    if (same_line && token->length == 1 && rows->last_length == 2)
        return refuse_tile(rows, rows->cells + rows->size - 2, 2);
    if (same_line && token->length > 1 && rows->open > 0)
        return refuse_tile(rows, token->text, token->length);
    if (same_line && rows->open > 0 && token->commas > 1)
        return boggle_reader_fail(rows->reader, token->line,
                                  "found an empty cell before %s, expected a letter",
                                  boggle_quote(token->text, token->length).text);
    rows->wrapped |= same_line && token->length == 1 && rows->open == 0;
    if (rows->wrapped && token->line != rows->first_line)
        return boggle_reader_fail(rows->reader, rows->line,
                                  "found more than %zu letters on a line, expected one row",
                                  rows->cols);
    if (rows->size == 0) rows->first_line = token->line;
    rows->line = token->line;
    rows->last_length = token->length;
    if (!append(rows, token)) return false;

    if (rows->open == cell_count(&rows->stated) && rows->rows == 0) { /* the board in one piece */
        rows->rows = (size_t)rows->stated.rows;
        rows->open = 0;
    }
    if (rows->open > BOGGLE_MAX_SIDE)
        return boggle_reader_fail(rows->reader, token->line,
                                  "found a row of more than %d letters, which is the limit",
                                  BOGGLE_MAX_SIDE);
    bool complete = token->length > 1 || rows->open == (size_t)rows->stated.cols;
    return !complete || end_row(rows);
}

/* A last row of "Qu" may yet turn out to be a tile. */
static bool is_complete(const Rows *rows) {
    if (!rows->stated.rows || rows->rows < (size_t)rows->stated.rows) return false;
    if (rows->last_length != 2 || !is_qu(rows->cells + rows->size - 2)) return true;
    const Token *next = boggle_token_peek(rows->reader);
    return next->length != 1 || next->line != rows->line;
}

static bool read_tokens(Rows *rows) {
    boggle_reader *reader = rows->reader;
    while (!is_complete(rows)) {
        const Token *token = boggle_token_peek(reader);
        if (token->length == 0 || boggle_token_is_number(token)) break;
        if (!add_token(rows, token)) return false;
        token_take(reader);
    }
    /* Letters and a number on a line of a board of several lines: a digit in place of a letter. */
    if (rows->open > 0 && rows->open < rows->cols && reader->token.length > 0 &&
        reader->token.line == rows->line)
        return boggle_token_unexpected(reader, "only letters A-Z on a board");
    if (!end_row(rows) || reader->failed) return false;
    if (rows->rows == 0) return boggle_token_unexpected(reader, "the first row of a board");
    if (rows->rows < (size_t)rows->stated.rows)
        return boggle_token_unexpected(reader, "row %zu of a %dx%d board", rows->rows + 1,
                                       rows->stated.rows, rows->stated.cols);
    return true;
}

bool boggle_read_rows(boggle_reader *reader, boggle_board *board, const char *hint) {
    Rows rows = {.reader = reader, .hint = hint, .stated = *board, .cols = (size_t)board->cols};
    rows.room = 32;
    rows.cells = calloc(rows.room, 1);
    if (!rows.cells) boggle_reader_fail(reader, 0, "out of memory");
    if (!rows.cells || !read_tokens(&rows)) {
        free(rows.cells);
        *board = (boggle_board){0};
        return false;
    }
    if (!rows.stated.rows && rows.rows == 1 && rows.cols == 25) rows.rows = rows.cols = 5;
    *board = (boggle_board){(int)rows.rows, (int)rows.cols, rows.cells};
    return true;
}
