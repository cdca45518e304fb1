/* The report as GitHub renders Markdown. */
#include "base/label.h"
#include "base/text.h"
#include "html.h"
#include "listing.h"
#include "page.h"
#include "report/charts/charts.h"
#include "report/table.h"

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

static void add_table(Text *page, const Table *table) {
    for (size_t row = 0; row < table_rows(table); row++) {
        for (size_t column = 0; column < table->columns; column++) {
            if (is_blank_column(table, column)) continue;
            text_add(page, "| ");
            add_text(page, field_at(table, row, column)->text);
            text_add(page, " ");
        }
        text_add(page, "|\n");
        if (row > 0) continue;
        for (size_t column = 0; column < table->columns; column++)
            if (!is_blank_column(table, column))
                text_add(page, table->fields[column].align == ALIGN_RIGHT ? "|--:" : "|---");
        text_add(page, "|\n");
    }
    text_add(page, "\n");
}

/* An indented block needs no fence that the text could close. */
static void add_code(Text *page, const char *lines) {
    while (*lines) {
        size_t size = strcspn(lines, "\n");
        text_printf(page, "%s%.*s\n", size ? "    " : "", (int)size, lines);
        lines += size + (lines[size] == '\n');
    }
    text_add(page, "\n");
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

static void add_link(Text *page, const char *text, const char *file, const Text *contents) {
    (void)contents; /* like its charts, it stays in the folder */
    text_add(page, "[");
    add_text(page, text);
    text_printf(page, "](%s).\n\n", file);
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
            [PART_TITLE] = {"# ", "\n\n"},
            [PART_HEADING] = {"## ", "\n\n"},
            [PART_SUBHEADING] = {"### ", "\n\n"},
            [PART_PARAGRAPH] = {"", "\n\n"},
            [PART_HEADLINE] = {"**", "**\n\n"},
            [PART_WARNING] = {"> **", "**\n\n"},
            [PART_NOTE] = {"", "\n\n"},
            [PART_FOLD] = {"<details>\n", "</details>\n\n"},
            [PART_FOLD_TITLE] = {"<summary>", "</summary>\n\n"},
        },
    .text = add_text,
    .table = add_table,
    .code = add_code,
    .diff = diff_markdown,
    .board = add_board,
    .link = add_link,
    .figure = add_figure,
};
