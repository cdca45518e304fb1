/* Fitting paragraphs and tables to the terminal's width. */
#ifndef TERMINAL_LAYOUT_H
#define TERMINAL_LAYOUT_H

#include "base/terminal.h"
#include "base/text.h"
#include "report/table.h"

#include <stddef.h>

/* Lines after the first get `indent`. */
void print_paragraph(const char *paragraph, Style style, const char *indent, size_t width,
                     Text *text);
/* Columns that do not fit go on in another table below. Frees the table. */
void print_table(Table table, size_t width, Text *text);
/* Adds the lines of both, with the right ones starting at `column`. */
void print_side_by_side(const char *left, const char *right, size_t column, Text *text);

#endif
