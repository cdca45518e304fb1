/* javac wants a file named after its public class, and java the full name of the class with `main`.
 * Both are read from the source's words and braces. */
#include "base/memory.h"
#include "language.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *at;
    int size;
} Token;

static bool is_in_name(char byte) {
    return isalnum((unsigned char)byte) || (unsigned char)byte > 127 ||
           (byte && strchr("_$.", byte));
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

/* A dotted name or one other character; empty at the end. */
static Token token_after(Token last) {
    const char *at = last.at + last.size;
    const char *before = NULL;
    do {
        before = at;
        at = past_free_text(at + strspn(at, " \t\r\n\f"));
    } while (at != before);
    int size = 0;
    while (is_in_name(at[size])) size++;
    return (Token){at, size ? size : *at != '\0'};
}

static bool is(Token token, const char *word) {
    return (size_t)token.size == strlen(word) && memcmp(token.at, word, strlen(word)) == 0;
}

static bool opens_class(Token token) {
    return is(token, "class") || is(token, "interface") || is(token, "enum") || is(token, "record");
}

void java_names(const char *source, char **file, char **class_name) {
    enum { DEEPEST = 8 };
    Token classes[DEEPEST] = {{"Main", 4}}, package = {"", 0}, public_class = {NULL, 0};
    Token file_class = classes[0];
    Text found = {0};
    size_t depth = 0;
    bool is_public = false;
    for (Token token = token_after((Token){source, 0}), next; token.size; token = next) {
        next = token_after(token);
        if (is(token, "{")) depth++;
        if (is(token, "}") && depth > 0) depth--;
        if (depth == 0 && is(token, "package")) package = next;
        if (depth == 0 && is(token, "public")) is_public = true;
        if (depth < DEEPEST && opens_class(token) && is_in_name(*next.at)) {
            classes[depth] = next;
            if (is_public && !public_class.at) public_class = next;
        }
        bool is_better = found.size == 0 || (depth == 1 && classes[0].at == public_class.at);
        if (!is(token, "void") || !is(next, "main") || !is_better || depth > DEEPEST) continue;
        file_class = classes[0];
        found.size = 0;
        text_printf(&found, "%.*s%s%.*s", package.size, package.at, package.size ? "." : "",
                    classes[0].size, classes[0].at);
        for (size_t i = 1; i < depth && classes[i].at; i++)
            text_printf(&found, "$%.*s", classes[i].size, classes[i].at);
    }
    if (public_class.at) file_class = public_class;
    *file = format_string("%.*s", file_class.size, file_class.at);
    *class_name = found.size ? text_string(&found) : copy_string("Main");
}

void java_drop_package(char *source) {
    Token first = token_after((Token){source, 0});
    if (is(first, "package"))
        memset(source + (first.at - source), ' ', strcspn(first.at, ";") + !!strchr(first.at, ';'));
}
