/* What the terminal's view is made of. No line is wider than `width`. */
#ifndef TERMINAL_PARTS_H
#define TERMINAL_PARTS_H

#include "tables.h"

/* Lines after the first get `indent`. */
void print_paragraph(const char *paragraph, Style style, const char *indent, size_t width,
                     Text *text);
/* Columns that do not fit go on in another table below. Frees the table. */
void print_table(Table table, size_t width, Text *text);
/* The times of a few contenders along the sweep. */
void print_chart(const Summary *summary, const Sweep *sweep, size_t width, Text *text);

#endif
