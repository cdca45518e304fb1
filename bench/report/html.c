/* The report as one HTML file that asks for nothing else. */
#include "base/embedded.h"
#include "page.h"

void html_text(Text *page, const char *text) {
    for (; *text; text++) switch (*text) {
        case '<': text_add(page, "&lt;"); break;
        case '>': text_add(page, "&gt;"); break;
        case '&': text_add(page, "&amp;"); break;
        case '"': text_add(page, "&quot;"); break;
        default: text_append(page, text, 1); break;
        }
}

static void add_head(Text *page) {
    text_printf(page,
                "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
                "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                "<link rel=\"icon\" href=\"data:,\">\n"
                "<title>boggle-bench report</title>\n<style>\n%s</style>\n</head>\n",
                embedded_report_css);
}

static void add_row(Text *page, const char *const *cells, const char *alignment, bool is_header) {
    const char *tag = is_header ? "th" : "td";
    text_add(page, "<tr>");
    for (size_t i = 0; alignment[i]; i++) {
        text_printf(page, "<%s%s>", tag, alignment[i] == 'r' ? " class=\"number\"" : "");
        html_text(page, cells[i]);
        text_printf(page, "</%s>", tag);
    }
    text_add(page, "</tr>\n");
}

static void add_code(Text *page, const char *line) {
    text_add(page, "<pre>");
    html_text(page, line);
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

/* As an image, a chart's ids and styles cannot clash with another's. */
static void add_figure(Text *page, const Chart *chart) {
    text_add(page, "<img alt=\"");
    html_text(page, chart->title.text);
    text_add(page, "\" src=\"data:image/svg+xml;base64,");
    add_base64(page, &chart->svg);
    text_add(page, "\">\n");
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
            [PART_LIST] = {"<ul>\n", "</ul>\n"},
            [PART_ITEM] = {"<li>", "</li>\n"},
            [PART_GALLERY] = {"<div class=\"gallery\">\n", "</div>\n"},
            [PART_CARD] = {"<section>\n", "</section>\n"},
            [PART_FOLD] = {"<details>\n", "</details>\n"},
            [PART_FOLD_TITLE] = {"<summary>", "</summary>\n"},
            [PART_TABLE] = {"<div class=\"table\"><table>\n", "</table></div>\n"},
        },
    .start = add_head,
    .text = html_text,
    .row = add_row,
    .code = add_code,
    .board = add_board,
    .figure = add_figure,
};
