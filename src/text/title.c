/* Telling a title from a first row with a slip in it. A line can differ from the rows in its
 * spelling, in its letter case and in its length. One slip makes one difference, so a title needs
 * two. A name before a bracket, as in `board = [`, needs none. */
#include "layout.h"
#include "utf8.h"

/* Of a line, or of its start as far as a token that ends in ":" or "=". */
typedef struct {
    size_t tokens, characters, longest;
    unsigned cases;
    bool even; /* only letters, and as many in each token */
    bool states_shape, names_list;
} Outline;

static Outline outline_next(boggle_reader *reader) {
    const Token *token = boggle_token_peek(reader);
    Outline line = {.even = true,
                    .states_shape = boggle_token_is_number(token) || boggle_token_is_shape(token)};
    for (bool ended = token->length == 0; !ended;) {
        size_t characters = 0;
        for (size_t i = 0; i < token->length; i++) {
            characters += !utf8_continues(token->text[i]);
            line.even &= capital(token->text[i]) != BOGGLE_FOREIGN;
        }
        if (token->length == 2 && is_qu(token->text)) characters = 1;
        line.even &= line.tokens++ == 0 || characters == line.longest;
        if (characters > line.longest) line.longest = characters;
        line.characters += characters;
        line.cases |= boggle_letter_cases(token->text, token->length);
        char last = token->text[token->length - 1];
        bool is_label = last == ':' || last == '=';
        token_take(reader);
        token = boggle_token_peek(reader);
        line.names_list = is_label && token->length > 0 && token->gap.kinds & BRACKET;
        ended = is_label || token->length == 0 || token->gap.kinds & LINE_BREAK;
    }
    return line;
}

/* What a row looks like here: the first two even lines that agree, or else the last even line. */
static Outline outline_rows(boggle_reader *reader) {
    Outline row = {0};
    for (Outline line; (line = outline_next(reader)).tokens > 0;) {
        if (!line.even) continue;
        if (line.characters == row.characters) return line;
        row = line;
    }
    return row;
}

static bool is_title(const Outline *line, const Outline *row) {
    if (line->names_list) return true;
    if (line->states_shape || row->tokens == 0) return false;
    if (line->longest < 3) return false;                           /* cells, or tiles such as Th */
    if (line->even && line->longest == row->longest) return false; /* one row, or several */
    bool spelling = !line->even || line->tokens > 1;
    bool letter_case = row->cases && line->cases & ~row->cases;
    bool length = line->characters > row->characters + 1 || line->characters + 1 < row->characters;
    return spelling + letter_case + length >= 2;
}

size_t boggle_title_tokens(boggle_reader *reader, const char *text, size_t size) {
    Outline row = outline_rows(boggle_reader_part(reader, text, size));
    boggle_reader *part = boggle_reader_part(reader, text, size);
    size_t tokens = 0;
    Outline line = outline_next(part);
    for (; is_title(&line, &row); line = outline_next(part)) tokens += line.tokens;
    /* One short word under the rest is more likely a footer than the whole board. */
    bool is_footer = line.tokens == 1 && line.characters < 9 && outline_next(part).tokens == 0;
    return is_footer ? 0 : tokens;
}
