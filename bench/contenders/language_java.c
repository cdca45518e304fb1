#include "language_java.h"

#include "base/text.h"
#include "tokens.h"

#include <string.h>

static bool opens_class(SourceToken token) {
    return token_is(token, "class") || token_is(token, "interface") || token_is(token, "enum") ||
           token_is(token, "record");
}

/* Such as "a.b." for `package a.b;`. */
static void add_package(const char *source, Text *name) {
    SourceToken token = first_token(source);
    if (!token_is(token, "package")) return;
    while ((token = token_after(token)).size && !token_is(token, ";"))
        text_append(name, token.at, (size_t)token.size);
    text_add(name, ".");
}

bool java_names(const char *source, char **file, char **class_name) {
    enum { DEEPEST = 8 };
    enum { NO_MAIN, IN_ANY_CLASS, IN_PUBLIC_CLASS, IN_CLASS_MAIN } best = NO_MAIN, rank;
    SourceToken classes[DEEPEST] = {{"Main", 4}}, public_class = {NULL, 0}, file_class = classes[0];
    Text found = {0};
    size_t depth = 0;
    bool is_public = false;
    text_add(&found, "Main");
    for (SourceToken token = first_token(source), next; token.size; token = next) {
        next = token_after(token);
        if (token_is(token, "{")) depth++;
        if (token_is(token, "}") && depth > 0) depth--;
        if (depth == 0 && token_is(token, "public")) is_public = true;
        if (depth < DEEPEST && opens_class(token) && token_is_name(next)) {
            classes[depth] = next;
            if (is_public && !public_class.at) public_class = next;
        }
        if (!token_is(token, "void") || !token_is(next, "main") || depth > DEEPEST) continue;
        rank = depth != 1                         ? IN_ANY_CLASS
               : token_is(classes[0], "Main")     ? IN_CLASS_MAIN
               : classes[0].at == public_class.at ? IN_PUBLIC_CLASS
                                                  : IN_ANY_CLASS;
        if (rank <= best) continue;
        best = rank;
        file_class = classes[0];
        found.size = 0;
        add_package(source, &found);
        text_printf(&found, "%.*s", classes[0].size, classes[0].at);
        for (size_t i = 1; i < depth && classes[i].at; i++)
            text_printf(&found, "$%.*s", classes[i].size, classes[i].at);
    }
    if (public_class.at) file_class = public_class;
    *file = format_string("%.*s", file_class.size, file_class.at);
    *class_name = text_string(&found);
    return best != NO_MAIN;
}

void java_drop_package(char *source) {
    SourceToken first = first_token(source);
    if (token_is(first, "package"))
        memset(source + (first.at - source), ' ', strcspn(first.at, ";") + !!strchr(first.at, ';'));
}
