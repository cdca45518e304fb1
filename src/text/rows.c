/* A board from tokens. A token of several letters is a whole row; single letters make a row of
 * their line, or of their brackets. So ROW, "R O W" and "ROW ROW" on one line all read as people
 * mean them.
 *
 * Under the tabletop rule, QU within a row may be two cells or one tile. It is two cells, unless
 * only one tile makes the rows fit. Until that is known, its U is kept as UNDECIDED_U:
 *
 *     typed    cells so far    cols    narrow_cols
 *     QUA      QuA             3       2
 *     BQU      QuA BQu         3       2
 *     CD       QA BQ CD        2       2              only the narrow width fits, so both are tiles
 */
#include "boggle.h"
#include "internal.h"
#include "layout.h"
#include "reader.h"
#include "utf8.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    UNDECIDED_U = 'u',
    FIRST_ROOM = 40, /* cells: every usual board fits, up to 6x6 */
};

typedef struct {
    boggle_reader *reader;
    boggle_board stated; /* 0x0 where the input does not say */
    Layout layout;
    char *cells;
    size_t size, room;
    size_t rows, cols;  /* of the rows that are complete */
    size_t narrow_cols; /* the width if every QU so far is one cell; 0 if the rows then differ */
    size_t row_letters; /* in the row being read */
    size_t row_qus;     /* how often QU is among them */
    size_t line, last_length; /* of the last piece */
    char last_pair[2];        /* its letters, if it has two */
    bool wrapped;             /* single letters ran on into another row on their line */
} BoardBuilder;

#define FOR_A_QU_TILE "; for a Qu tile, use `score` or `--rule tabletop`"

/* ---- Messages ---- */

/* For a fault on this line that would be none if the first line were left out. */
static const char *title_hint(const BoardBuilder *builder, size_t line) {
    bool may_be_title = builder->reader->may_have_title && !builder->stated.cols &&
                        (line == builder->layout.first_line || builder->layout.lines == 2);
    return may_be_title ? " (if the first line is a title, put ## before it)" : "";
}

static bool refuse_tile(BoardBuilder *builder, const char *tile, size_t length) {
    bool qu = length == 2 && is_qu(tile);
    return boggle_reader_fail(
        builder->reader, builder->line,
        "found the tile %s among single letters, expected one letter a cell%s",
        qu ? "\"Qu\"" : boggle_quote(tile, length).text,
        qu && !builder->reader->tabletop ? FOR_A_QU_TILE : title_hint(builder, builder->line));
}

/* Whether this row and the first differ by one letter, and the longer has a QU. */
static bool is_uneven_by_qu(const BoardBuilder *builder) {
    bool too_long = builder->row_letters == builder->cols + 1;
    if (!too_long && !(builder->rows == 1 && builder->row_letters + 1 == builder->cols))
        return false;
    const char *longer =
        too_long ? builder->cells + builder->size - builder->row_letters : builder->cells;
    for (size_t i = 0; i + 1 < builder->row_letters + !too_long; i++)
        if (is_qu(longer + i)) return true;
    return false;
}

static const char *uneven_hint(const BoardBuilder *builder) {
    const boggle_reader *reader = builder->reader;
    if (!reader->tabletop && is_uneven_by_qu(builder)) return FOR_A_QU_TILE;
    if (builder->stated.cols) return "";
    if (reader->in_cases) return " (if this is no row, a number of words is missing or wrong)";
    return title_hint(builder, builder->line);
}

static bool refuse_uneven(BoardBuilder *builder) {
    const char *row = builder->cells + builder->size - builder->row_letters;
    if (builder->row_letters == 2 && is_qu(row) && !builder->reader->tabletop)
        return refuse_tile(builder, row, 2);
    char why[48] = "as in the first row";
    if (builder->stated.cols)
        snprintf(why, sizeof why, "on a %dx%d board", builder->stated.rows, builder->stated.cols);
    else if (builder->line > builder->layout.first_line)
        snprintf(why, sizeof why, "as on line %zu", builder->layout.first_line);
    return boggle_reader_fail(
        builder->reader, builder->line, "found the row %s of %zu letter%s, expected %zu %s%s",
        boggle_quote(row, builder->row_letters).text, builder->row_letters,
        builder->row_letters == 1 ? "" : "s", builder->cols, why, uneven_hint(builder));
}

/* ---- Rows ---- */

/* Makes one cell of each QU from `from` up to `to`. */
static void join_tiles(BoardBuilder *builder, size_t from, size_t to) {
    size_t kept = from;
    for (size_t i = from; i < builder->size; i++)
        if (i >= to || builder->cells[i] != UNDECIDED_U) builder->cells[kept++] = builder->cells[i];
    builder->size = kept;
}

/* Joins tiles, in this row or in all before it, where nothing else makes the rows fit. */
static bool fit_row(BoardBuilder *builder) {
    size_t wide = builder->row_letters, narrow = wide - builder->row_qus;
    if (builder->cols == 0) {
        builder->cols = wide <= BOGGLE_MAX_SIDE ? wide : narrow;
        builder->narrow_cols = narrow;
    }
    if (wide != builder->cols && narrow != builder->cols) {
        if (wide != builder->narrow_cols && narrow != builder->narrow_cols) return false;
        join_tiles(builder, 0, builder->size - wide);
        builder->cols = builder->narrow_cols;
    }
    if (wide != builder->cols) join_tiles(builder, builder->size - wide, builder->size);
    if (narrow != builder->narrow_cols) builder->narrow_cols = 0;
    return true;
}

static bool end_row(BoardBuilder *builder) {
    if (builder->row_letters == 0) return true;
    if (!fit_row(builder)) return refuse_uneven(builder);
    if (++builder->rows > BOGGLE_MAX_SIDE)
        return boggle_reader_fail(builder->reader, builder->line,
                                  "found row %zu, expected at most %d rows on a board",
                                  builder->rows, BOGGLE_MAX_SIDE);
    builder->row_letters = builder->row_qus = 0;
    return true;
}

static bool append(BoardBuilder *builder, const Piece *piece) {
    size_t length = piece->length;
    if (builder->size + length > builder->room) {
        size_t room = 2 * builder->room + length;
        char *cells = realloc(builder->cells, room);
        if (!cells) return boggle_reader_fail(builder->reader, piece->line, "out of memory");
        builder->cells = cells;
        builder->room = room;
    }
    char *letters = builder->cells + builder->size;
    for (size_t i = 0; i < length; i++) letters[i] = capital(piece->text[i]);
    const char *foreign = memchr(letters, BOGGLE_FOREIGN, length);
    if (foreign) {
        const char *at = piece->text + (foreign - letters);
        size_t size = utf8_decode(at, SIZE_MAX).size;
        return boggle_reader_fail(
            builder->reader, piece->line,
            "found %s in the row %s, expected only letters A-Z on a board%s",
            boggle_quote(at, size).text, boggle_quote(piece->text, length).text,
            builder->layout.lines == 1 ? title_hint(builder, piece->line) : "");
    }
    for (size_t i = 1; builder->reader->tabletop && i < length; i++)
        if (is_qu(letters + i - 1)) {
            letters[i] = UNDECIDED_U;
            builder->row_qus++;
        }
    builder->size += length;
    builder->row_letters += length;
    builder->line = piece->line;
    builder->last_length = length;
    if (length == 2) memcpy(builder->last_pair, letters, 2);
    return true;
}

/* ---- Tokens ---- */

/* Brackets end a row, unless each cell has a pair of its own: [C] [A] [T]. */
static bool starts_row(const BoardBuilder *builder, const Gap *gap) {
    bool in_one_pair = builder->row_letters > 1 && !(builder->layout.joints & BRACKET);
    return gap->kinds & (LINE_BREAK | SLASH) ||
           (gap->kinds & BRACKET && (in_one_pair || gap->kinds & COMMA));
}

/* Ends the row if the piece is not in it, and refuses single letters beside longer tokens. */
static bool place_piece(BoardBuilder *builder, const Piece *piece) {
    bool beside = builder->size > 0 && !starts_row(builder, &piece->gap);
    if (!beside && !end_row(builder)) return false;
    if (beside && piece->length == 1 && builder->last_length == 2)
        return refuse_tile(builder, builder->last_pair, 2);
    if (beside && piece->length > 1 && builder->row_letters > 0)
        return refuse_tile(builder, piece->text, piece->length);
    if (!boggle_layout_add(builder->reader, &builder->layout, piece, builder->row_letters))
        return false;
    builder->wrapped |= beside && piece->length == 1 && builder->row_letters == 0;
    return !builder->wrapped || piece->line == builder->layout.first_line ||
           boggle_reader_fail(builder->reader, builder->line,
                              "found more than %zu letters on a line, expected one row",
                              builder->cols);
}

/* Ends the row if it is whole now. With a stated shape, one token may be the whole board. */
static bool end_whole_row(BoardBuilder *builder) {
    size_t all = cell_count(&builder->stated), narrow = builder->row_letters - builder->row_qus;
    if (builder->rows == 0 && narrow != builder->cols &&
        (builder->row_letters == all || narrow == all)) {
        if (builder->row_letters != all) join_tiles(builder, 0, builder->size);
        builder->rows = (size_t)builder->stated.rows;
        builder->row_letters = builder->row_qus = 0;
    }
    if (builder->row_letters - builder->row_qus > BOGGLE_MAX_SIDE)
        return boggle_reader_fail(builder->reader, builder->line,
                                  "found a row of more than %d letters, which is the limit",
                                  BOGGLE_MAX_SIDE);
    bool whole = builder->last_length > 1 || builder->row_letters == (size_t)builder->stated.cols;
    return !whole || end_row(builder);
}

static bool is_lone_qu(const Token *token) {
    return token->length == 2 && is_qu(token->text);
}

/* Under the tabletop rule, a Qu beside single letters, or beside another, is the letter Q. */
static Piece take_piece(BoardBuilder *builder) {
    const Token *token = boggle_token_peek(builder->reader);
    Piece piece = {token->text, token->length, token->line, token->gap};
    token_take(builder->reader);
    if (!builder->reader->tabletop || !is_lone_qu(token)) return piece;
    const Token *next = boggle_token_peek(builder->reader);
    bool is_cell =
        is_lone_qu(next) || (next->length == 1 && capital(next->text[0]) != BOGGLE_FOREIGN);
    bool is_tile = (builder->row_letters > 0 && !starts_row(builder, &piece.gap)) ||
                   (is_cell && !starts_row(builder, &next->gap));
    return (Piece){"QU", is_tile ? 1 : 2, piece.line, piece.gap};
}

/* A last row of "Qu" may yet turn out to be a tile. */
static bool is_complete(const BoardBuilder *builder) {
    if (!builder->stated.rows || builder->rows < (size_t)builder->stated.rows) return false;
    if (builder->reader->tabletop || builder->last_length != 2 || !is_qu(builder->last_pair))
        return true;
    const Token *next = boggle_token_peek(builder->reader);
    return next->length != 1 || starts_row(builder, &next->gap);
}

static bool read_pieces(BoardBuilder *builder) {
    boggle_reader *reader = builder->reader;
    while (!is_complete(builder)) {
        const Token *token = boggle_token_peek(reader);
        if (token->length == 0 || boggle_token_is_number(token)) break;
        Piece piece = take_piece(builder);
        if (!place_piece(builder, &piece) || !append(builder, &piece) || !end_whole_row(builder))
            return false;
    }
    if (reader->may_have_title && !builder->stated.cols && builder->size > 0 &&
        reader->token.length > 0 && reader->token.line == builder->layout.first_line)
        return boggle_token_unexpected(reader, "only letters A-Z in a row%s",
                                       title_hint(builder, builder->line));
    /* Letters and a number on a line of a board of several lines: a digit in place of a letter. */
    if (builder->row_letters > 0 && builder->row_letters < builder->cols &&
        reader->token.length > 0 && reader->token.line == builder->line)
        return boggle_token_unexpected(reader, "only letters A-Z on a board");
    if (!end_row(builder) || reader->failed) return false;
    if (builder->rows == 0) return boggle_token_unexpected(reader, "the first row of a board");
    if (builder->rows < (size_t)builder->stated.rows)
        return boggle_token_unexpected(reader, "row %zu of a %dx%d board", builder->rows + 1,
                                       builder->stated.rows, builder->stated.cols);
    return true;
}

/* ---- The board ---- */

/* The side of the square that one row of so many cells stands for, or 0. */
static size_t square_side(const BoardBuilder *builder, size_t cells) {
    for (size_t side = LEAST_SIDE; side <= MOST_SIDE; side++)
        if (side * side == cells && (side == JUDGE_SQUARE || builder->reader->tabletop))
            return side;
    return 0;
}

static void fold_into_square(BoardBuilder *builder) {
    size_t side = square_side(builder, builder->cols);
    if (!side && (side = square_side(builder, builder->narrow_cols)))
        join_tiles(builder, 0, builder->size);
    if (side) builder->rows = builder->cols = side;
}

bool boggle_read_rows(boggle_reader *reader, boggle_board *board) {
    BoardBuilder builder = {
        .reader = reader, .stated = *board, .cols = (size_t)board->cols, .room = FIRST_ROOM};
    builder.cells = malloc(builder.room);
    if (!builder.cells) boggle_reader_fail(reader, 0, "out of memory");
    if (!builder.cells || !read_pieces(&builder)) {
        free(builder.cells);
        *board = (boggle_board){0};
        return false;
    }
    if (!builder.stated.rows && builder.rows == 1) fold_into_square(&builder);
    for (size_t i = 0; reader->tabletop && i < builder.size; i++)
        builder.cells[i] = capital(builder.cells[i]);
    *board = (boggle_board){(int)builder.rows, (int)builder.cols, builder.cells};
    if (!builder.stated.rows) boggle_layout_doubt(reader, &builder.layout, board);
    return true;
}
