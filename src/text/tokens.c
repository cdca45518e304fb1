/* Tokens: the runs of text between separators, each with its line. */
#include "reader.h"
#include "utf8.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

typedef enum { PART_OF_TOKEN, SPACE, LINE_BREAK, END_OF_TEXT } Kind;

static const struct {
    uint32_t first, last;
    Kind kind;
} separators[] = {
    {'\n', '\n', LINE_BREAK},
    {'\r', '\r', LINE_BREAK},
    {'\t', '\f', SPACE},
    {' ', ' ', SPACE},
    {',', ',', SPACE},
    {';', ';', SPACE},
    {0x1A, 0x1A, SPACE},          /* the end-of-file mark of DOS */
    {0xA0, 0xA0, SPACE},          /* no-break space, in UTF-8 or as a lone Latin-1 byte */
    {0x2000, 0x200F, SPACE},      /* typographic and zero-width spaces, direction marks */
    {0x2028, 0x2029, LINE_BREAK}, /* line and paragraph separators */
    {0x202F, 0x202F, SPACE},      /* narrow no-break space */
    {0x205F, 0x2060, SPACE},      /* mathematical space, word joiner */
    {0x3000, 0x3000, SPACE},      /* ideographic space */
    {0xFEFF, 0xFEFF, SPACE},      /* byte-order mark */
};

static Kind next_character(boggle_reader *reader, Character *character) {
    if (reader->at == reader->end && !boggle_reader_fill(reader)) return END_OF_TEXT;
    while (reader->end - reader->at < utf8_size(reader->text[reader->at]) &&
           boggle_reader_fill(reader))
        continue;
    *character = utf8_decode(reader->text + reader->at, reader->end - reader->at);
    if (character->code > ';' && character->code < 0xA0) return PART_OF_TOKEN;
    for (size_t i = 0; i < sizeof separators / sizeof *separators; i++)
        if (character->code >= separators[i].first && character->code <= separators[i].last)
            return separators[i].kind;
    return PART_OF_TOKEN;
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

const Token *boggle_token_peek(boggle_reader *reader) {
    Token *token = &reader->token;
    if (reader->held) return token;
    reader->held = true;
    token->length = 0;
    while (!reader->failed && token->length <= BOGGLE_MAX_LENGTH) {
        Character character = {0, 0};
        Kind kind = next_character(reader, &character);
        if (kind == END_OF_TEXT) break;
        bool ends_crlf = reader->after_return && character.code == '\n';
        reader->after_return = character.code == '\r';
        if (kind == PART_OF_TOKEN) {
            token->line = reader->line;
            if (token->length == 0) token->commas = reader->commas;
            reader->commas = 0;
            extend_token(reader, character.size);
            continue;
        }
        reader->at += character.size;
        reader->commas += character.code == ',' || character.code == ';';
        reader->line += kind == LINE_BREAK && !ends_crlf;
        if (token->length > 0) break;
    }
    if (reader->failed) token->length = 0;
    token->text[token->length] = '\0';
    return token;
}

Quoted boggle_quote(const char *text, size_t length) {
    enum { SHOWN = 20 };
    Quoted quoted = {"\""};
    size_t at = 0, used = 1;
    while (at < length && at < SHOWN) {
        Character character = utf8_decode(text + at, length - at);
        if (character.code < ' ' || (character.code >= 0x7F && character.size == 1)) {
            used += (size_t)snprintf(quoted.text + used, 5, "\\x%02X", (unsigned char)text[at]);
        } else {
            memcpy(quoted.text + used, text + at, character.size);
            used += character.size;
        }
        at += character.size;
    }
    snprintf(quoted.text + used, sizeof quoted.text - used, "%s\"", at < length ? "..." : "");
    return quoted;
}

bool boggle_token_unexpected(boggle_reader *reader, const char *format, ...) {
    char expected[160];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(expected, sizeof expected, format, arguments);
    va_end(arguments);
    const Token *token = boggle_token_peek(reader);
    Quoted found = boggle_quote(token->text, token->length);
    return boggle_reader_fail(reader, token->line, "found %s, expected %s",
                              token->length ? found.text : "the end of the input", expected);
}

size_t boggle_digits(const char *text, uint64_t *value) {
    size_t count = 0;
    for (*value = 0; text[count] >= '0' && text[count] <= '9'; count++)
        if (*value <= UINT32_MAX) *value = *value * 10 + (uint64_t)(text[count] - '0');
    return count;
}

bool boggle_token_is_number(const Token *token) {
    uint64_t value = 0;
    size_t sign = token->text[0] == '-' || token->text[0] == '+';
    size_t digits = boggle_digits(token->text + sign, &value);
    return digits > 0 && sign + digits == token->length;
}
