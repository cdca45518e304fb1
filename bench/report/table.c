#include "table.h"

#include "base/memory.h"

#include <stdlib.h>

void add_styled_field(Table *table, Style style, const char *text) {
    APPEND(table->fields, table->count, ((Field){copy_string(text), style, ALIGN_LEFT}));
}

void add_fields(Table *table, const char *const *texts) {
    while (*texts) add_styled_field(table, PLAIN, *texts++);
}

void add_column(Table *table, Align align, const char *header) {
    add_styled_field(table, DIM, header);
    table->fields[table->columns++].align = align;
}

void table_free(Table *table) {
    for (size_t i = 0; i < table->count; i++) free(table->fields[i].text);
    free(table->fields);
}

bool is_blank_column(const Table *table, size_t column) {
    for (size_t row = 1; row < table_rows(table); row++)
        if (*field_at(table, row, column)->text) return false;
    return true;
}
