#include "outline.h"

#include "base/text.h"
#include "build.h"
#include "tokens.h"

#include <string.h>

/* The preprocessor marks each change of file with a line such as `# 1 "/usr/include/stdio.h" 1 3`,
 * where 3 means a system header. A system macro in the user's file gets a 3 too, but no new
 * name. */
static void add_users_lines(const char *preprocessed, Text *code) {
    Label file = {""};
    bool is_users = true;
    for (const char *line = preprocessed, *end = NULL; *line; line = end + (*end == '\n')) {
        end = line + strcspn(line, "\n");
        if (*line != '#') {
            if (is_users) text_printf(code, "%.*s\n", (int)(end - line), line);
            continue;
        }
        const char *name = memchr(line, '"', (size_t)(end - line)), *flags = end;
        if (line[1] != ' ' || !name) continue;
        while (flags[-1] != '"') flags--;
        Label next = label("%.*s", (int)(flags - name), name);
        if (strcmp(next.text, file.text) != 0 || !is_users)
            is_users = !memchr(flags, '3', (size_t)(end - flags));
        file = next;
    }
}

static bool is_one_of(SourceToken token, const char *signs) {
    return token.size == 1 && strchr(signs, *token.at);
}

/* The token after the bracket that closes this one. */
static SourceToken past_brackets(SourceToken token) {
    size_t depth = 0;
    do {
        depth += is_one_of(token, "([{");
        depth -= is_one_of(token, ")]}");
        token = token_after(token);
    } while (depth > 0 && token.size);
    return token;
}

static Label signature_of(SourceToken name) {
    Text text = {0};
    SourceToken end = past_brackets(token_after(name)), last = name;
    for (SourceToken token = name; token.at < end.at; last = token, token = token_after(token))
        text_printf(&text, "%s%.*s", token.at > last.at + last.size ? " " : "", token.size,
                    token.at);
    Label signature = label("%s", text_string(&text));
    text_free(&text);
    return signature;
}

/* Is it the type's name, or one that a typedef or a `using` gives to something of that type? */
static bool names_type(const char *code, SourceToken name, const char *type) {
    Label alias = label("%.*s", name.size, name.at);
    bool is_alias = false, has_type = false, has_name = false;
    for (SourceToken token = first_token(code); token.at < name.at; token = token_after(token)) {
        if (token_is(token, ";") && is_alias && has_type && has_name) return true;
        if (is_one_of(token, ";{}")) is_alias = has_type = has_name = false;
        is_alias |= token_is(token, "typedef") || token_is(token, "using");
        has_type |= token_is(token, type);
        has_name |= token_is(token, alias.text) && is_one_of(token_after(token), ";=");
    }
    return token_is(name, type);
}

/* The parameters decide which function it is. The compiler has the last word on their types. */
static void read_function(const char *code, SourceToken name, Outline *outline) {
    enum { BOOK_PARAMETERS = 3, HAS_WORD_PARAMETERS = 4 };
    outline->is_nested = false;
    SourceToken end = past_brackets(token_after(name));
    size_t count = 1, defaults = 0;
    bool takes_string = false, takes_chars = false;
    for (SourceToken token = name; token.at < end.at; token = token_after(token)) {
        count += token_is(token, ",");
        defaults += token_is(token, "=");
        if (count != BOOK_PARAMETERS) continue;
        takes_string |= names_type(code, token, "string") || token_is(token, "string_view");
        takes_chars |= names_type(code, token, "char");
    }
    bool is_book = count - defaults == BOOK_PARAMETERS && (takes_string || takes_chars);
    if (is_book && outline->function == FILE_PROGRAM) {
        outline->function = FILE_BOOK;
        outline->book.name = label("%.*s", name.size, name.at);
        outline->book.takes_string = takes_string;
    } else if (count >= HAS_WORD_PARAMETERS && count - defaults <= HAS_WORD_PARAMETERS &&
               !is_book && token_is(name, "has_word") && outline->function != FILE_SOLVER) {
        outline->function = FILE_HAS_WORD;
    } else {
        return;
    }
    outline->signature = signature_of(name);
}

/* The token after [i] or .at(i); one of size 0 if neither starts here. */
static SourceToken past_index(SourceToken token) {
    if (token_is(token, "[")) return past_brackets(token);
    if (token_is(token, ".") && token_is(token_after(token), "at"))
        return past_brackets(token_after(token_after(token)));
    return (SourceToken){"", 0};
}

static bool is_used_with(SourceToken declared, size_t indexes) {
    Label name = label("%.*s", declared.size, declared.at);
    for (SourceToken token = token_after(declared); token.size; token = token_after(token)) {
        if (!token_is(token, name.text)) continue;
        SourceToken after = token_after(token);
        for (size_t i = 0; i < indexes; i++) after = past_index(after);
        if (after.size && !token_is(after, "[")) return true;
    }
    return false;
}

static void add_global(SourceToken name, Outline *outline) {
    if (is_used_with(name, 3)) outline->book.table = label("%.*s", name.size, name.at);
    for (size_t i = 0; i < outline->board_count; i++)
        if (token_is(name, outline->boards[i].text)) return;
    if (outline->board_count < MOST_BOARDS && is_used_with(name, 2))
        outline->boards[outline->board_count++] = label("%.*s", name.size, name.at);
}

static bool is_named_has_word(SourceToken token) {
    return token_is(token, "has_word") || token_is(token, "hasWord") ||
           token_is(token, "hasword") || token_is(token, "HasWord");
}

/* Steps over all that is in brackets, but goes into a namespace or an extern "C". */
static void read_top_level(const char *code, bool only_text_boards, Outline *outline) {
    SourceToken last = {"", 0}, before = last, token = first_token(code);
    bool is_text = false;
    for (SourceToken next; token.size; before = last, last = token, token = next) {
        bool opens_scope = token_is(last, "extern") || token_is(last, "namespace") ||
                           token_is(before, "namespace");
        next = is_one_of(token, "([{") && !opens_scope ? past_brackets(token) : token_after(token);
        if (token_is(token, ";") || token_is(token, "(")) is_text = false;
        is_text |= token_is(token, "char") || token_is(token, "string");
        if (!token_is_name(token) || token_is(last, ":")) continue; /* as in Class::main */
        if (token_is(token, "main") && token_is(next, "(")) outline->has_main = true;
        if (token_is(token, "boggle_contender")) outline->function = FILE_SOLVER;
        if (is_named_has_word(token) && token_is(next, "(")) read_function(code, token, outline);
        if (is_one_of(next, "[;,=({") && (is_text || !only_text_boards)) add_global(token, outline);
    }
}

Outline outline_of(const char *preprocessed) {
    Outline outline = {0};
    Text text = {0};
    add_users_lines(preprocessed, &text);
    const char *code = text_string(&text);
    for (SourceToken token = first_token(code); token.size; token = token_after(token)) {
        if (!outline.signature.text[0] && is_named_has_word(token) &&
            token_is(token_after(token), "("))
            outline.signature = signature_of(token);
        outline.opens_file |= token_is(token, "freopen") || token_is(token, "fopen") ||
                              token_is(token, "ifstream") || token_is(token, "ofstream");
    }
    outline.is_nested = outline.signature.text[0] != '\0'; /* until it is seen at the top level */
    outline.says_yes = strstr(code, "YES") != NULL;
    read_top_level(code, true, &outline);
    read_top_level(code, false, &outline);
    text_free(&text);
    return outline;
}
