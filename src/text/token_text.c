/* What a token says: numbers and shapes, and the message when it is not what was expected. */
#include "boggle.h"
#include "internal.h"
#include "reader.h"
#include "utf8.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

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

/* Reads leading digits, saturating, and returns how many there were. */
static size_t parse_digits(const char *text, uint64_t *value) {
    size_t count = 0;
    for (*value = 0; text[count] >= '0' && text[count] <= '9'; count++)
        if (*value <= UINT32_MAX) *value = *value * 10 + (uint64_t)(text[count] - '0');
    return count;
}

bool boggle_token_is_number(const Token *token) {
    uint64_t value = 0;
    size_t sign = token->text[0] == '-' || token->text[0] == '+';
    size_t digits = parse_digits(token->text + sign, &value);
    return digits > 0 && sign + digits == token->length;
}

bool boggle_read_number(boggle_reader *reader, const char *what, uint64_t least, uint64_t most,
                        uint64_t *number) {
    const Token *token = boggle_token_peek(reader);
    if (!boggle_token_is_number(token)) return boggle_token_unexpected(reader, "%s", what);
    parse_digits(token->text + (token->text[0] == '+'), number);
    if (token->text[0] == '-' || *number < least || *number > most)
        return boggle_token_unexpected(reader, "%s, from %" PRIu64 " to %" PRIu64, what, least,
                                       most);
    token_take(reader);
    return true;
}

/* Any number that is not on a board becomes -1. */
bool boggle_read_coordinate(boggle_reader *reader, const char *what, int *coordinate) {
    const Token *token = boggle_token_peek(reader);
    uint64_t value = 0;
    if (!boggle_token_is_number(token)) return boggle_token_unexpected(reader, "%s", what);
    bool negative = token->text[0] == '-';
    parse_digits(token->text + (negative || token->text[0] == '+'), &value);
    *coordinate = value >= BOGGLE_MAX_SIDE || (negative && value > 0) ? -1 : (int)value;
    token_take(reader);
    return true;
}

static bool parse_shape(const Token *token, uint64_t *rows, uint64_t *cols) {
    size_t at = parse_digits(token->text, rows);
    size_t cross = capital(token->text[at]) == 'X'                 ? 1
                   : strncmp(token->text + at, "\xC3\x97", 2) == 0 ? 2 /* the multiplication sign */
                                                                   : 0;
    if (at == 0 || cross == 0) return false;
    size_t digits = parse_digits(token->text + at + cross, cols);
    return digits > 0 && at + cross + digits == token->length;
}

bool boggle_token_is_shape(const Token *token) {
    uint64_t rows = 0, cols = 0;
    return parse_shape(token, &rows, &cols);
}

bool boggle_read_shape(boggle_reader *reader, boggle_board *board) {
    uint64_t rows = 0, cols = 0;
    *board = (boggle_board){0};
    if (!parse_shape(boggle_token_peek(reader), &rows, &cols)) return true;
    if (rows < 1 || cols < 1 || rows > BOGGLE_MAX_SIDE || cols > BOGGLE_MAX_SIDE)
        return boggle_token_unexpected(reader, "a shape from 1x1 to %dx%d", BOGGLE_MAX_SIDE,
                                       BOGGLE_MAX_SIDE);
    *board = (boggle_board){(int)rows, (int)cols, NULL};
    token_take(reader);
    return true;
}

bool boggle_read_end(boggle_reader *reader, const char *after) {
    if (boggle_token_peek(reader)->length == 0) return !reader->failed;
    return boggle_token_unexpected(reader, "the end of the input after %s", after);
}
