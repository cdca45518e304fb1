#include "quotation.h"

#include "base/label.h"

#include <stdlib.h>
#include <string.h>

void add_quotation(Text *text, const char *said, size_t first_lines, size_t last_lines) {
    enum { WIDEST = 200 };
    size_t lines = 0, index = 0;
    for (const char *at = said; *(at += strspn(at, "\r\n")); at += strcspn(at, "\r\n")) lines++;
    if (lines > 0 && text->size > 0) text_add(text, "\n");
    for (const char *at = said; *(at += strspn(at, "\r\n")); at += strcspn(at, "\r\n"), index++) {
        char *line = format_string("%.*s", (int)strcspn(at, "\r\n"), at);
        for (char *tab = line; (tab = strchr(tab, '\t'));) *tab = ' ';
        if (index < first_lines || index + last_lines >= lines)
            text_printf(text, "  %s\n", shortened(make_printable(line), WIDEST).text);
        else if (index == first_lines)
            text_add(text, "  ...\n");
        free(line);
    }
}

void add_compiler_errors(Text *text, const char *errors) {
    /* The first error often causes the rest, and a tool may end with a summary. */
    enum { FIRST_LINES = 30, LAST_LINES = 3 };
    add_quotation(text, errors, FIRST_LINES, LAST_LINES);
}
