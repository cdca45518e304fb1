/* The report as GitHub renders Markdown. */
#include "page.h"

#include <string.h>

static void add_text(Text *page, const char *text) {
    if (*text == '-' || *text == '+') text_add(page, "\\"); /* would start a list */
    for (; *text; text++) {
        const char single[] = {*text, '\0'};
        if (strchr("\\`*_[]|#~$", *text)) text_add(page, "\\");
        if (strchr("<>&", *text))
            html_text(page, single);
        else
            text_add(page, single);
    }
}

static void add_row(Text *page, const char *const *cells, const char *alignment, bool is_header) {
    for (size_t i = 0; alignment[i]; i++) {
        text_add(page, "| ");
        add_text(page, cells[i]);
        text_add(page, " ");
    }
    text_add(page, "|\n");
    if (!is_header) return;
    for (; *alignment; alignment++) text_add(page, *alignment == 'r' ? "|--:" : "|---");
    text_add(page, "|\n");
}

/* An indented block needs no fence that the text could close. */
static void add_code(Text *page, const char *line) {
    text_printf(page, "    %s\n\n", line);
}

static void add_board(Text *page, const char *rows) {
    text_add(page, "   ");
    for (; *rows; rows++)
        if (*rows == '/')
            text_add(page, "\n   ");
        else
            text_printf(page, " %c", *rows >= 'A' && *rows <= 'Z' ? *rows : '?');
    text_add(page, "\n\n");
}

static void add_figure(Text *page, const Chart *chart) {
    text_add(page, "![");
    add_text(page, chart->title.text);
    text_printf(page, "](%s.svg)\n\n", chart->name.text);
}

const Markup markdown = {
    .file = "report.md",
    .parts =
        {
            [PART_PAGE] = {"", ""},
            [PART_TITLE] = {"# ", "\n\n"},
            [PART_HEADING] = {"## ", "\n\n"},
            [PART_SUBHEADING] = {"### ", "\n\n"},
            [PART_PARAGRAPH] = {"", "\n\n"},
            [PART_LIST] = {"", "\n"},
            [PART_ITEM] = {"- ", "\n"},
            [PART_GALLERY] = {"", ""},
            [PART_CARD] = {"", ""},
            [PART_FOLD] = {"<details>\n", "</details>\n\n"},
            [PART_FOLD_TITLE] = {"<summary>", "</summary>\n\n"},
            [PART_TABLE] = {"", "\n"},
        },
    .text = add_text,
    .row = add_row,
    .code = add_code,
    .board = add_board,
    .figure = add_figure,
};
