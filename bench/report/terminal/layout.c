#include "layout.h"

#include "base/label.h"
#include "base/memory.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { GAP = 2, NARROWEST_PROSE = 24, NARROWEST_KEY = 8 };

static void add_styled(Text *text, Style wanted, const char *string) {
    bool plain = wanted == PLAIN || !*string;
    text_printf(text, "%s%s%s", plain ? "" : style(wanted), string, plain ? "" : style(PLAIN));
}

void print_paragraph(const char *paragraph, Style style, const char *indent, size_t width,
                     Text *text) {
    if (!*paragraph) return;
    Text lines = {0};
    text_add_wrapped(&lines, paragraph, width - string_width(indent), indent);
    add_styled(text, style, text_string(&lines));
    text_add(text, "\n");
    text_free(&lines);
}

/* Each with the gap before it; 0 for a blank column. The first gives way to any other. */
static size_t *column_widths(const Table *table, size_t width) {
    size_t *widths = allocate(table->columns, sizeof *widths), other_keys = 0, widest = 0;
    for (size_t column = 0; column < table->columns; column++) {
        for (size_t row = is_blank_column(table, column) ? SIZE_MAX : 0; row < table_rows(table);
             row++) {
            size_t needed = GAP + string_width(field_at(table, row, column)->text);
            if (needed > widths[column]) widths[column] = needed;
        }
        if (column > 0 && column < table->keys) other_keys += widths[column];
        if (column >= table->keys && table->fields[column].align != ALIGN_PROSE &&
            widths[column] > widest)
            widest = widths[column];
    }
    while (widths[0] > NARROWEST_KEY && widths[0] + other_keys + widest > width) widths[0]--;
    return widths;
}

/* With a gap of one, and names cut to fit. Returns the gap, which stays if that is not enough. */
static size_t squeeze(const Table *table, size_t *widths, size_t width) {
    size_t used = 0, shown = 0;
    for (size_t column = 0; column < table->columns; column++) {
        used += widths[column];
        shown += widths[column] > 0;
    }
    if (!table->stays_whole || used <= width || used - shown - widths[0] + NARROWEST_KEY > width)
        return GAP;
    if (used - shown > width) widths[0] -= used - shown - width;
    for (size_t column = 0; column < table->columns; column++) widths[column] -= widths[column] > 0;
    return GAP - 1;
}

static void end_line(Text *text) {
    while (text->bytes[text->size - 1] == ' ') text->size--;
    if (text->bytes[text->size - 1] != '\n') text_add(text, "\n");
}

/* Beside the row where there is room, and else under it. */
static void add_prose(const Field *field, size_t used, size_t needed, size_t width, Text *text) {
    bool beside = used + needed <= width || used + GAP + NARROWEST_PROSE <= width;
    size_t indent = beside ? used + GAP : (size_t)2 * GAP;
    if (!beside) end_line(text);
    text_repeat(text, " ", beside ? GAP : indent);
    Text lines = {0};
    text_add_wrapped(&lines, field->text, width - indent, label("%*s", (int)indent, "").text);
    add_styled(text, field->style, text_string(&lines));
    text_free(&lines);
}

/* The keys, and the columns from `first` up to `end`. */
static void print_row(const Table *table, size_t row, const size_t *widths, size_t gap,
                      size_t first, size_t end, size_t width, Text *text) {
    size_t used = 0;
    for (size_t column = 0; column < end; column++) {
        if (widths[column] == 0 || (column >= table->keys && column < first)) continue;
        const Field *field = field_at(table, row, column);
        Align align = table->fields[column].align;
        if (align == ALIGN_PROSE) {
            if (*field->text) add_prose(field, used, widths[column], width, text);
            break;
        }
        Label shown = name_within(field->text, widths[column] - gap);
        size_t spare = widths[column] - gap - string_width(shown.text);
        text_repeat(text, " ", gap + (align == ALIGN_RIGHT ? spare : 0));
        add_styled(text, field->style, shown.text);
        text_repeat(text, " ", align == ALIGN_RIGHT ? 0 : spare);
        used += widths[column];
    }
    end_line(text);
}

void print_table(Table table, size_t width, Text *text) {
    size_t *widths = column_widths(&table, width), keys_width = 0;
    size_t gap = squeeze(&table, widths, width);
    for (size_t column = 0; column < table.keys; column++) keys_width += widths[column];
    if (table_rows(&table) > 1) {
        print_paragraph(table.title.text, BOLD, "", width, text);
        for (size_t first = table.keys, end = first; first < table.columns; first = end) {
            size_t used = keys_width;
            do used += widths[end++];
            while (end < table.columns &&
                   (table.fields[end].align == ALIGN_PROSE || used + widths[end] <= width));
            if (first > table.keys) text_add(text, "\n");
            for (size_t row = 0; row < table_rows(&table); row++)
                print_row(&table, row, widths, gap, first, end, width, text);
        }
        if (*table.note.text) text_repeat(text, " ", gap);
        print_paragraph(table.note.text, DIM, "  ", width, text);
    }
    free(widths);
    table_free(&table);
}

/* Adds one line without its break, and returns its width without the codes for colour. */
static size_t take_line(const char **at, Text *text) {
    const char *line = *at, *end = line + strcspn(line, "\n");
    size_t width = width_of(line, (size_t)(end - line));
    for (const char *code = line; code < end; code++)
        if (*code == '\033') width -= strcspn(code, "m") + 1;
    text_append(text, line, (size_t)(end - line));
    *at = end + (*end == '\n');
    return width;
}

void print_side_by_side(const char *left, const char *right, size_t column, Text *text) {
    while (*left || *right) {
        size_t used = take_line(&left, text);
        if (*right && used < column) text_repeat(text, " ", column - used);
        take_line(&right, text);
        text_add(text, "\n");
    }
}
