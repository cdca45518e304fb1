#include "tokens.h"
#include "base/memory.h"

#include <ctype.h>
#include <string.h>

static bool is_in_name(char byte) {
    return isalnum((unsigned char)byte) || (unsigned char)byte > 127 || byte == '_' || byte == '$';
}

/* Where the comment or literal at `at` ends; `at` itself if none starts there. */
static const char *past_free_text(const char *at) {
    static const struct {
        const char *start, *end;
    } kinds[] = {{"//", "\n"}, {"/*", "*/"}, {"\"\"\"", "\"\"\""}, {"\"", "\""}, {"'", "'"}};
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        const char *start = kinds[i].start, *end = kinds[i].end;
        if (strncmp(at, start, strlen(start)) != 0) continue;
        for (at += strlen(start); *at && strncmp(at, end, strlen(end)) != 0; at++)
            if (*start != '/' && at[0] == '\\' && at[1]) at++;
        return *at ? at + strlen(end) : at;
    }
    return at;
}

SourceToken first_token(const char *source) {
    const char *at = source, *before = NULL;
    do {
        before = at;
        at = past_free_text(at + strspn(at, " \t\r\n\f"));
    } while (at != before);
    bool is_number = isdigit((unsigned char)*at); /* in C++ it may be written 1'000 */
    int size = 0;
    while (is_in_name(at[size]) || (is_number && at[size] == '\'')) size++;
    return (SourceToken){at, size ? size : *at != '\0'};
}

SourceToken token_after(SourceToken last) {
    return first_token(last.at + last.size);
}

bool token_is(SourceToken token, const char *text) {
    return (size_t)token.size == strlen(text) && memcmp(token.at, text, strlen(text)) == 0;
}

bool token_is_name(SourceToken token) {
    return is_in_name(*token.at);
}
