#include "html.h"

#include "base/label.h"
#include "listing.h"
#include "page.h"
#include "report/charts/charts.h"
#include "report/table.h"
#include "utf8.h"

#include <stddef.h>
#include <stdint.h>

void html_text(Text *page, const char *text) {
    for (; *text; text++) switch (*text) {
        case '<': text_add(page, "&lt;"); break;
        case '>': text_add(page, "&gt;"); break;
        case '&': text_add(page, "&amp;"); break;
        case '"': text_add(page, "&quot;"); break;
        default: text_append(page, text, 1); break;
        }
}

static void add_prose(Text *page, const char *text) {
    for (const char *at = text; *at; at++)
        html_text(page, is_binding_space(text, at) ? "\u00A0" : (const char[]){*at, '\0'});
}

void html_head(Text *page, const char *title, const char *style, const char *more_style) {
    text_printf(page,
                "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
                "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                "<link rel=\"icon\" href=\"data:,\">\n"
                "<title>%s</title>\n<style>\n%s%s</style>\n</head>\n",
                title, style, more_style);
}

static void add_table(Text *page, const Table *table) {
    static const char *const classes[] = {
        [ALIGN_LEFT] = "", [ALIGN_RIGHT] = " class=\"number\"", [ALIGN_PROSE] = " class=\"prose\""};
    size_t narrow = 0; /* columns, which the style sheet lays out as a grid on a phone */
    for (size_t column = 0; column < table->columns; column++)
        narrow += !is_blank_column(table, column) && table->fields[column].align != ALIGN_PROSE;
    text_printf(page, "<div class=\"table\"><table%s style=\"--narrow:%zu\">\n",
                narrow > 4 ? " class=\"long\"" : "", narrow);
    for (size_t row = 0; row < table_rows(table); row++) {
        const char *tag = row == 0 ? "th" : "td";
        text_add(page, "<tr>");
        for (size_t column = 0; column < table->columns; column++) {
            if (is_blank_column(table, column)) continue;
            text_printf(page, "<%s%s>", tag, classes[table->fields[column].align]);
            add_prose(page, field_at(table, row, column)->text);
            text_printf(page, "</%s>", tag);
        }
        text_add(page, "</tr>\n");
    }
    text_add(page, "</table></div>\n");
}

/* A character outside ASCII may come from a font of another width, so it is put in a box. */
static void add_code(Text *page, const char *lines) {
    text_add(page, "<pre>");
    for (int size = 1; *lines; lines += size) {
        size = (int)utf8_decode(lines, SIZE_MAX).size;
        if (size > 1)
            text_printf(page, "<span>%.*s</span>", size, lines);
        else
            html_text(page, (const char[]){*lines, '\0'});
    }
    text_add(page, "</pre>\n");
}

/* Each letter has a hue of its own, so that a board's pattern shows at a glance. */
static void add_board(Text *page, const char *rows) {
    text_add(page, "<div class=\"board\"><div>");
    for (; *rows; rows++)
        if (*rows == '/')
            text_add(page, "</div><div>");
        else if (*rows >= 'A' && *rows <= 'Z')
            text_printf(page, "<b style=\"--hue:%d\">%c</b>", (210 + (*rows - 'A') * 137) % 360,
                        *rows);
    text_add(page, "</div></div>\n");
}

static void add_base64(Text *page, const Text *bytes) {
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (size_t at = 0; at < bytes->size; at += 3) {
        size_t have = bytes->size - at;
        uint32_t group = 0;
        for (size_t i = 0; i < 3; i++)
            group = group << 8 | (i < have ? (unsigned char)bytes->bytes[at + i] : 0U);
        for (size_t i = 0; i < 4; i++)
            text_append(page, i <= have ? &digits[group >> (18 - 6 * i) & 63] : "=", 1);
    }
}

/* The link holds the other page, so that it works wherever this one is sent. */
static void add_link(Text *page, const char *text, const char *file, const Text *contents) {
    text_printf(page, "<p class=\"link\"><a download=\"%s\" href=\"data:text/html;base64,", file);
    add_base64(page, contents);
    text_add(page, "\">");
    html_text(page, text);
    text_printf(page, "</a>. The link saves %s, for you to open.</p>\n", file);
}

/* As an image, a chart's ids and styles cannot clash with another's. */
void html_figure(Text *page, const Chart *chart, const char *narrow_screen) {
    text_printf(page, "<figure%s><picture>", chart->width > CHART_WIDTH ? " class=\"wide\"" : "");
    if (chart->narrow_svg.size > 0) {
        text_printf(page,
                    "<source media=\"screen and %s\" width=\"%d\" "
                    "srcset=\"data:image/svg+xml;base64,",
                    narrow_screen, NARROW_WIDTH);
        add_base64(page, &chart->narrow_svg);
        text_add(page, "\">");
    }
    text_printf(page, "<img width=\"%d\" alt=\"", chart->width);
    html_text(page, chart->title.text);
    text_add(page, "\" src=\"data:image/svg+xml;base64,");
    add_base64(page, &chart->svg);
    text_add(page, "\"></picture></figure>");
}

static void add_figure(Text *page, const Chart *chart) {
    html_figure(page, chart, "(max-width: 640px)"); /* as in report.css */
}

const Markup html = {
    .file = "report.html",
    .parts =
        {
            [PART_PAGE] = {"<body>\n<main>\n", "</main>\n</body>\n</html>\n"},
            [PART_TITLE] = {"<h1>", "</h1>\n"},
            [PART_HEADING] = {"<h2>", "</h2>\n"},
            [PART_SUBHEADING] = {"<h3>", "</h3>\n"},
            [PART_PARAGRAPH] = {"<p>", "</p>\n"},
            [PART_HEADLINE] = {"<p class=\"headline\">", "</p>\n"},
            [PART_WARNING] = {"<p class=\"warning\">", "</p>\n"},
            [PART_NOTE] = {"<p class=\"note\">", "</p>\n"},
            [PART_CARD] = {"<section>\n", "</section>\n"},
            [PART_FOLD] = {"<details>\n", "</details>\n"},
            [PART_FOLD_TITLE] = {"<summary>", "</summary>\n"},
        },
    .text = add_prose,
    .table = add_table,
    .code = add_code,
    .diff = diff_html,
    .board = add_board,
    .link = add_link,
    .figure = add_figure,
};
