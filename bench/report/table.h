/* A table of text, which the terminal and the pages each lay out in their own way. */
#ifndef TABLE_H
#define TABLE_H

#include "base/label.h"
#include "base/terminal.h"

#include <stdbool.h>
#include <stddef.h>

typedef enum {
    ALIGN_LEFT,
    ALIGN_RIGHT,
    ALIGN_PROSE /* may wrap; in the terminal it is last */
} Align;

typedef struct {
    char *text;
    Style style;
    Align align; /* of the column, in its header */
} Field;

typedef struct {
    Label title, note;
    Field *fields; /* row after row, from the header */
    size_t count, columns;
    size_t keys;      /* the first columns, which say what a row is about */
    bool stays_whole; /* in the terminal it is squeezed, before its columns go on below */
} Table;

/* All the columns come before any field. */
void add_column(Table *table, Align align, const char *header);

void add_styled_field(Table *table, Style style, const char *text);
void add_fields(Table *table, const char *const *texts); /* NULL-ended */
#define ADD_FIELDS(table, ...) add_fields(table, (const char *[]){__VA_ARGS__, NULL})
void table_free(Table *table);

static inline size_t table_rows(const Table *table) { /* with the header */
    return table->columns ? table->count / table->columns : 0;
}

static inline const Field *field_at(const Table *table, size_t row, size_t column) {
    return &table->fields[row * table->columns + column];
}

/* A column with nothing under its header is not shown. */
bool is_blank_column(const Table *table, size_t column);

#endif
