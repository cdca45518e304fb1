/* Telling a title from a damaged first row. Skipping a row gives wrong answers, and refusing a
 * title costs only a message. So a title must start with a word that is written unlike the rows,
 * and must not be about as long as a row, or hold one. The exception is one such as "Game 1" above
 * a whole square board, which has no row to miss. */
#include "boggle.h"
#include "internal.h"
#include "layout.h"
#include "reader.h"
#include "utf8.h"

#include <stdbool.h>
#include <stddef.h>

/* Of a line, or of a label: its start as far as a token that ends in ":" or "=". */
typedef struct {
    size_t tokens, characters, single_letters;
    size_t width;   /* of each of its rows, if it is nothing but rows; otherwise 0 */
    unsigned cases; /* of its first token */
    bool holds_row, has_number, is_label, names_list;
} LineTraits;

static LineTraits outline_next(boggle_reader *reader, size_t row_width) {
    const Token *token = boggle_token_peek(reader);
    LineTraits line = {.cases = boggle_letter_cases(token->text, token->length)};
    if (!line.cases && utf8_size(token->text[0]) > 1) line.cases = OTHER_SCRIPT;
    if (boggle_token_is_shape(token)) line.cases = 0;
    for (bool ended = token->length == 0; !ended;) {
        size_t letters = 0, size = 0;
        for (size_t i = 0; i < token->length; i++) {
            letters += capital(token->text[i]) != BOGGLE_FOREIGN;
            size += !utf8_continues(token->text[i]);
        }
        if (token->length == 2 && is_qu(token->text)) letters = size = 1;
        line.width = letters == size && (line.tokens == 0 || size == line.width) ? size : 0;
        line.has_number |= line.tokens > 0 && boggle_token_is_number(token);
        line.tokens++;
        line.characters += letters > 0 ? size : 0;
        line.single_letters += letters == 1 && size == 1;
        line.holds_row |= letters == row_width || line.single_letters > 1;
        line.is_label =
            token->text[token->length - 1] == ':' || token->text[token->length - 1] == '=';
        token_take(reader);
        token = boggle_token_peek(reader);
        line.names_list = line.is_label && token->length > 0 && token->gap.kinds & BRACKET;
        ended = line.is_label || token->length == 0 || token->gap.kinds & LINE_BREAK;
    }
    if (line.width == 1) line.width = line.tokens;
    return line;
}

/* What a row looks like here: the first two lines of rows that agree, or else the last one. */
static LineTraits outline_rows(boggle_reader *reader) {
    LineTraits row = {0};
    for (LineTraits line; (line = outline_next(reader, 0)).tokens > 0;) {
        if (line.width > 0 && line.characters == row.characters) return line;
        if (line.width > 0) row = line;
    }
    return row;
}

static bool is_title(const LineTraits *line, const LineTraits *row, bool above_square) {
    if (line->names_list) return true; /* board = [ */
    if (!row->cases || !(line->cases & ~row->cases)) return false;
    if (above_square && line->has_number && line->single_letters <= 1) return true;
    bool has_typo = line->characters + 1 >= row->width && line->characters <= row->width + 1;
    return line->is_label || !(has_typo || line->holds_row);
}

static size_t title_tokens(boggle_reader *part, const LineTraits *row, bool above_square) {
    size_t tokens = 0, lines_left = 0, cells = 0;
    LineTraits line = outline_next(part, row->width);
    for (; is_title(&line, row, above_square); line = outline_next(part, row->width))
        tokens += line.tokens;
    bool is_short = line.tokens == 1 && line.characters < (size_t)LEAST_SIDE * LEAST_SIDE;
    for (; line.tokens > 0; line = outline_next(part, 0), lines_left++) cells += line.characters;
    /* One short word under the rest is more likely a footer than the whole board. */
    if (is_short && lines_left == 1) return 0;
    return !above_square || cells == row->width * row->width ? tokens : 0;
}

size_t boggle_title_tokens(boggle_reader *reader, const char *text, size_t size) {
    LineTraits row = outline_rows(boggle_reader_part(reader, text, size));
    size_t tokens = title_tokens(boggle_reader_part(reader, text, size), &row, true);
    return tokens ? tokens : title_tokens(boggle_reader_part(reader, text, size), &row, false);
}
