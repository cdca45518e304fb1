/* Tokens: the runs of text between separators, each with its line and the gap before it. */
#include "boggle.h"
#include "internal.h"
#include "reader.h"
#include "utf8.h"

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

enum { PART_OF_TOKEN = 0, END_OF_TEXT = DECORATION << 1 };

static const struct {
    uint32_t first, last;
    unsigned kind;
} separators[] = {
    {'\n', '\n', LINE_BREAK},
    {'\r', '\r', LINE_BREAK},
    {' ', ' ', SPACE},
    {',', ',', COMMA},
    {';', ';', SEMICOLON},
    {'\t', '\t', TAB},
    {'\v', '\f', SPACE},
    {0x1A, 0x1A, SPACE},          /* the end-of-file mark of DOS */
    {0xA0, 0xA0, SPACE},          /* no-break space, in UTF-8 or as a lone Latin-1 byte */
    {0x2000, 0x200F, SPACE},      /* typographic and zero-width spaces, direction marks */
    {0x2028, 0x2029, LINE_BREAK}, /* line and paragraph separators */
    {0x202F, 0x202F, SPACE},      /* narrow no-break space */
    {0x205F, 0x2060, SPACE},      /* mathematical space, word joiner */
    {0x3000, 0x3000, SPACE},      /* ideographic space */
    {0xFEFF, 0xFEFF, SPACE},      /* zero-width no-break space */
    /* From here on, only in a board file. */
    {'/', '/', SLASH},
    {'|', '|', BAR},
    {0x2500, 0x257F, BAR}, /* box drawing */
    {'(', ')', BRACKET},
    {'[', '[', BRACKET},
    {']', ']', BRACKET},
    {'{', '{', BRACKET},
    {'}', '}', BRACKET},
    {'"', '"', DECORATION},
    {'\'', '\'', DECORATION},
    {0x2018, 0x201F, DECORATION}, /* typographic quotes */
};

static unsigned kind_of(const boggle_reader *reader, uint32_t code) {
    if (code >= '0' && code <= '9') return PART_OF_TOKEN;
    if (code == '/' && reader->slash_is_line_break) return LINE_BREAK;
    for (size_t i = 0; i < sizeof separators / sizeof *separators; i++) {
        if (separators[i].kind >= BAR && !reader->in_board_file) break;
        if (code >= separators[i].first && code <= separators[i].last) return separators[i].kind;
    }
    return PART_OF_TOKEN;
}

static unsigned next_character(boggle_reader *reader, Character *character) {
    if (reader->at == reader->end && !boggle_reader_fill(reader)) return END_OF_TEXT;
    while (reader->end - reader->at < utf8_size(reader->text[reader->at]) &&
           boggle_reader_fill(reader))
        continue;
    *character = utf8_decode(reader->text + reader->at, reader->end - reader->at);
    if (capital(reader->text[reader->at]) != BOGGLE_FOREIGN) return PART_OF_TOKEN;
    if (character->code != 0) return kind_of(reader, character->code);
    boggle_reader_fail(
        reader, reader->line,
        "found a NUL byte, so this is not a text file: unpack it if it is compressed "
        "(.gz, .zip), or save it as plain text");
    return END_OF_TEXT;
}

/* In a list of lists a row goes on after a comma, as it does in JSON with one cell a line. */
static void widen_gap(boggle_reader *reader, unsigned kind, uint32_t code) {
    Gap *gap = &reader->gap;
    if (kind >= BAR) reader->line_has_text = true;
    if (kind == LINE_BREAK) {
        gap->blank_lines += reader->in_board_file && !reader->line_has_text;
        reader->line_has_text = false;
        if (reader->in_lists && gap->commas > 0) return;
        *gap = (Gap){
            .kinds = gap->kinds | kind, .blank_lines = gap->blank_lines, .opened = gap->opened};
    } else if (kind == BRACKET) {
        bool opens = code == '(' || code == '[' || code == '{';
        reader->in_lists |= opens && gap->opened;
        *gap = (Gap){.kinds = gap->kinds | kind, .blank_lines = gap->blank_lines, .opened = opens};
    } else {
        gap->kinds |= kind;
        gap->commas += kind == COMMA || kind == SEMICOLON;
        gap->bars += kind == BAR;
        gap->tabs += kind == TAB;
        gap->slashes += kind == SLASH && reader->token.length == 0; /* ROW//ROW is no comment */
    }
}

/* The character at hand, and the letters after it for as far as the token has room. */
static void extend_token(boggle_reader *reader, size_t size) {
    Token *token = &reader->token;
    const char *text = reader->text + reader->at;
    while (reader->at + size < reader->end && token->length + size <= BOGGLE_MAX_LENGTH &&
           capital(text[size]) != BOGGLE_FOREIGN)
        size++;
    memcpy(token->text + token->length, text, size);
    token->length += size;
    reader->at += size;
}

static void read_token(boggle_reader *reader) {
    Token *token = &reader->token;
    token->length = 0;
    while (!reader->failed && token->length <= BOGGLE_MAX_LENGTH) {
        Character character = {0, 0};
        unsigned kind = next_character(reader, &character);
        if (kind == END_OF_TEXT) break;
        bool ends_crlf = reader->after_return && character.code == '\n';
        reader->after_return = character.code == '\r';
        if (kind == PART_OF_TOKEN) {
            token->line = reader->line;
            if (token->length == 0) token->gap = reader->gap;
            reader->gap = (Gap){0};
            reader->line_has_text = true;
            extend_token(reader, character.size);
            continue;
        }
        reader->at += character.size;
        if (ends_crlf) continue;
        widen_gap(reader, kind, character.code);
        reader->line += kind == LINE_BREAK;
        if (token->length > 0) break;
    }
    if (reader->failed) token->length = 0;
    token->text[token->length] = '\0';
}

static bool is_made_of(const Token *token, const char *characters) {
    return strspn(token->text, characters) == token->length;
}

/* The fence of a block of code in Markdown counts as one. */
static bool starts_comment(const Token *token) {
    return is_made_of(token, "#") || token->gap.slashes > 1 || strncmp(token->text, "```", 3) == 0;
}

/* A "#" before nothing but single letters may be a cell that was blocked or mistyped. */
static void skip_comment(boggle_reader *reader) {
    const Token *token = &reader->token;
    size_t line = token->line;
    bool has_letter = false, has_word = token->gap.slashes > 1;
    do {
        has_letter |= capital(token->text[0]) != BOGGLE_FOREIGN;
        has_word |= token->length > 1;
        read_token(reader);
    } while (token->length > 0 && token->line == line);
    if (has_letter && !has_word)
        boggle_reader_fail(reader, line,
                           "found \"#\" before single letters, expected only letters A-Z on a "
                           "board (to leave a row out, write ## before it)");
    if (reader->failed) reader->token.length = 0;
}

/* Skips what holds no cell: comments, and the rules and bullets with which a line starts. */
static void skip_decoration(boggle_reader *reader) {
    Token *token = &reader->token;
    while (token->length > 0) {
        Gap before = token->gap;
        if (starts_comment(token))
            skip_comment(reader);
        else if (before.kinds & LINE_BREAK && is_made_of(token, "-+=:_*~"))
            read_token(reader);
        else
            return;
        token->gap.kinds |= before.kinds | DECORATION;
        token->gap.blank_lines += before.blank_lines;
    }
}

const Token *boggle_token_peek(boggle_reader *reader) {
    if (reader->held) return &reader->token;
    reader->held = true;
    read_token(reader);
    if (reader->in_board_file) skip_decoration(reader);
    return &reader->token;
}
