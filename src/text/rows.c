/* A board from tokens. A token of several letters is a whole row; single letters make a row of
 * their line, or of their brackets. So ROW, "R O W" and "ROW ROW" on one line all read as people
 * mean them. Under the tabletop rule, QU within a row is two cells unless only one makes the rows
 * fit: until that is known, its U is kept as a small letter. */
#include "layout.h"
#include "utf8.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    boggle_reader *reader;
    boggle_board stated; /* 0x0 where the input does not say */
    Layout layout;
    char *cells;
    size_t size, room;
    size_t rows, cols;
    size_t narrow_cols; /* the width if every QU so far is one cell; 0 if the rows then differ */
    size_t open, tiles; /* letters in the row being read, and how often QU is among them */
    size_t line, last_length; /* of the last piece */
    char last_pair[2];        /* its letters, if it has two */
    bool wrapped;             /* single letters ran on into another row on their line */
} Rows;

#define FOR_A_QU_TILE "; for a Qu tile, use `score` or `--rule tabletop`"

static bool refuse_tile(Rows *rows, const char *tile, size_t length) {
    bool qu = length == 2 && is_qu(tile);
    return boggle_reader_fail(
        rows->reader, rows->line,
        "found the tile %s among single letters, expected one letter a cell%s",
        qu ? "\"Qu\"" : boggle_quote(tile, length).text,
        qu && !rows->reader->tabletop ? FOR_A_QU_TILE : "");
}

static bool is_ragged_by_qu(const Rows *rows) {
    bool too_long = rows->open == rows->cols + 1;
    if (!too_long && !(rows->rows == 1 && rows->open + 1 == rows->cols)) return false;
    const char *longer = too_long ? rows->cells + rows->size - rows->open : rows->cells;
    for (size_t i = 0; i + 1 < rows->open + !too_long; i++)
        if (is_qu(longer + i)) return true;
    return false;
}

static const char *ragged_hint(const Rows *rows) {
    const boggle_reader *reader = rows->reader;
    if (!reader->tabletop && is_ragged_by_qu(rows)) return FOR_A_QU_TILE;
    if (rows->stated.cols) return "";
    if (reader->in_cases) return " (if this is no row, a number of words is missing or wrong)";
    bool after_top = rows->rows == 1 && rows->line > rows->layout.first_line;
    return after_top && !reader->slash_is_line_break ? " (if that is a title, put ## before it)"
                                                     : "";
}

static bool refuse_ragged(Rows *rows) {
    const char *row = rows->cells + rows->size - rows->open;
    if (rows->open == 2 && is_qu(row) && !rows->reader->tabletop) return refuse_tile(rows, row, 2);
    char why[48] = "as in the first row";
    if (rows->stated.cols)
        snprintf(why, sizeof why, "on a %dx%d board", rows->stated.rows, rows->stated.cols);
    else if (rows->line > rows->layout.first_line)
        snprintf(why, sizeof why, "as on line %zu", rows->layout.first_line);
    return boggle_reader_fail(rows->reader, rows->line,
                              "found the row %s of %zu letter%s, expected %zu %s%s",
                              boggle_quote(row, rows->open).text, rows->open,
                              rows->open == 1 ? "" : "s", rows->cols, why, ragged_hint(rows));
}

/* Makes one cell of each QU from `from` up to `to`. */
static void join_tiles(Rows *rows, size_t from, size_t to) {
    size_t kept = from;
    for (size_t i = from; i < rows->size; i++)
        if (i >= to || rows->cells[i] != 'u') rows->cells[kept++] = rows->cells[i];
    rows->size = kept;
}

/* Joins tiles, in this row or in all before it, where nothing else makes the rows fit. */
static bool fit_row(Rows *rows) {
    size_t wide = rows->open, narrow = wide - rows->tiles;
    if (rows->cols == 0) {
        rows->cols = wide <= BOGGLE_MAX_SIDE ? wide : narrow;
        rows->narrow_cols = narrow;
    }
    if (wide != rows->cols && narrow != rows->cols) {
        if (wide != rows->narrow_cols && narrow != rows->narrow_cols) return false;
        join_tiles(rows, 0, rows->size - wide);
        rows->cols = rows->narrow_cols;
    }
    if (wide != rows->cols) join_tiles(rows, rows->size - wide, rows->size);
    if (narrow != rows->narrow_cols) rows->narrow_cols = 0;
    return true;
}

static bool end_row(Rows *rows) {
    if (rows->open == 0) return true;
    if (!fit_row(rows)) return refuse_ragged(rows);
    if (++rows->rows > BOGGLE_MAX_SIDE)
        return boggle_reader_fail(rows->reader, rows->line,
                                  "found row %zu, expected at most %d rows on a board", rows->rows,
                                  BOGGLE_MAX_SIDE);
    rows->open = rows->tiles = 0;
    return true;
}

static bool append(Rows *rows, const Piece *piece) {
    size_t length = piece->length;
    if (rows->size + length > rows->room) {
        size_t room = 2 * rows->room + length;
        char *cells = realloc(rows->cells, room);
        if (!cells) return boggle_reader_fail(rows->reader, piece->line, "out of memory");
        rows->cells = cells;
        rows->room = room;
    }
    char *letters = rows->cells + rows->size;
    for (size_t i = 0; i < length; i++) letters[i] = capital(piece->text[i]);
    const char *foreign = memchr(letters, BOGGLE_FOREIGN, length);
    if (foreign) {
        const char *at = piece->text + (foreign - letters);
        size_t size = 1;
        while (utf8_continues(at[size])) size++;
        return boggle_reader_fail(rows->reader, piece->line,
                                  "found %s in the row %s, expected only letters A-Z on a board",
                                  boggle_quote(at, size).text,
                                  boggle_quote(piece->text, length).text);
    }
    for (size_t i = 1; rows->reader->tabletop && i < length; i++)
        if (letters[i - 1] == 'Q' && letters[i] == 'U') letters[i] = 'u', rows->tiles++;
    rows->size += length;
    rows->open += length;
    rows->line = piece->line;
    rows->last_length = length;
    if (length == 2) memcpy(rows->last_pair, letters, 2);
    return true;
}

/* Brackets end a row, unless each cell has a pair of its own: [C] [A] [T]. */
static bool starts_row(const Rows *rows, const Gap *gap) {
    bool in_one_pair = rows->open > 1 && !(rows->layout.joints & BRACKET);
    return gap->kinds & (LINE_BREAK | SLASH) ||
           (gap->kinds & BRACKET && (in_one_pair || gap->kinds & COMMA));
}

/* Ends the row if the piece is not in it, and refuses single letters beside longer tokens. */
static bool place_piece(Rows *rows, const Piece *piece) {
    bool beside = rows->size > 0 && !starts_row(rows, &piece->gap);
    if (!beside && !end_row(rows)) return false;
    if (beside && piece->length == 1 && rows->last_length == 2)
        return refuse_tile(rows, rows->last_pair, 2);
    if (beside && piece->length > 1 && rows->open > 0)
        return refuse_tile(rows, piece->text, piece->length);
    if (!boggle_layout_add(rows->reader, &rows->layout, piece, rows->open)) return false;
    rows->wrapped |= beside && piece->length == 1 && rows->open == 0;
    return !rows->wrapped || piece->line == rows->layout.first_line ||
           boggle_reader_fail(rows->reader, rows->line,
                              "found more than %zu letters on a line, expected one row",
                              rows->cols);
}

/* Ends the row if it is whole now. With a stated shape, one token may be the whole board. */
static bool end_whole_row(Rows *rows) {
    size_t all = cell_count(&rows->stated), narrow = rows->open - rows->tiles;
    if (rows->rows == 0 && narrow != rows->cols && (rows->open == all || narrow == all)) {
        if (rows->open != all) join_tiles(rows, 0, rows->size);
        rows->rows = (size_t)rows->stated.rows;
        rows->open = rows->tiles = 0;
    }
    if (rows->open - rows->tiles > BOGGLE_MAX_SIDE)
        return boggle_reader_fail(rows->reader, rows->line,
                                  "found a row of more than %d letters, which is the limit",
                                  BOGGLE_MAX_SIDE);
    bool whole = rows->last_length > 1 || rows->open == (size_t)rows->stated.cols;
    return !whole || end_row(rows);
}

static bool is_lone_qu(const Token *token) {
    return token->length == 2 && is_qu(token->text);
}

/* Under the tabletop rule, a Qu beside single letters, or beside another, is the letter Q. */
static Piece take_piece(Rows *rows) {
    const Token *token = boggle_token_peek(rows->reader);
    Piece piece = {token->text, token->length, token->line, token->gap};
    token_take(rows->reader);
    if (!rows->reader->tabletop || !is_lone_qu(token)) return piece;
    const Token *next = boggle_token_peek(rows->reader);
    bool is_cell =
        is_lone_qu(next) || (next->length == 1 && capital(next->text[0]) != BOGGLE_FOREIGN);
    bool is_tile = (rows->open > 0 && !starts_row(rows, &piece.gap)) ||
                   (is_cell && !starts_row(rows, &next->gap));
    return (Piece){"QU", is_tile ? 1 : 2, piece.line, piece.gap};
}

/* A last row of "Qu" may yet turn out to be a tile. */
static bool is_complete(const Rows *rows) {
    if (!rows->stated.rows || rows->rows < (size_t)rows->stated.rows) return false;
    if (rows->reader->tabletop || rows->last_length != 2 || !is_qu(rows->last_pair)) return true;
    const Token *next = boggle_token_peek(rows->reader);
    return next->length != 1 || starts_row(rows, &next->gap);
}

static bool read_pieces(Rows *rows) {
    boggle_reader *reader = rows->reader;
    while (!is_complete(rows)) {
        const Token *token = boggle_token_peek(reader);
        if (token->length == 0 || boggle_token_is_number(token)) break;
        Piece piece = take_piece(rows);
        if (!place_piece(rows, &piece) || !append(rows, &piece) || !end_whole_row(rows))
            return false;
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

/* The side of the square that one row of so many cells stands for, or 0. */
static size_t square_side(const Rows *rows, size_t cells) {
    for (size_t side = 3; side <= 6; side++)
        if (side * side == cells && (side == 5 || rows->reader->tabletop)) return side;
    return 0;
}

static void fold_into_square(Rows *rows) {
    size_t side = square_side(rows, rows->cols);
    if (!side && (side = square_side(rows, rows->narrow_cols))) join_tiles(rows, 0, rows->size);
    if (side) rows->rows = rows->cols = side;
}

bool boggle_read_rows(boggle_reader *reader, boggle_board *board) {
    Rows rows = {.reader = reader, .stated = *board, .cols = (size_t)board->cols, .room = 40};
    rows.cells = malloc(rows.room);
    if (!rows.cells) boggle_reader_fail(reader, 0, "out of memory");
    if (!rows.cells || !read_pieces(&rows)) {
        free(rows.cells);
        *board = (boggle_board){0};
        return false;
    }
    if (!rows.stated.rows && rows.rows == 1) fold_into_square(&rows);
    for (size_t i = 0; reader->tabletop && i < rows.size; i++)
        rows.cells[i] = capital(rows.cells[i]);
    *board = (boggle_board){(int)rows.rows, (int)rows.cols, rows.cells};
    if (!rows.stated.rows) boggle_layout_doubt(reader, &rows.layout, board);
    return true;
}
