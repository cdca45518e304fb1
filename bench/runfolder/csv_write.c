#include "csv_write.h"

#include "base/memory.h"
#include "csv.h"

#include <math.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

void csv_add_text(Text *csv, const char *text) {
    char *field = make_printable(copy_string(text));
    bool padded = *field && (*field == ' ' || field[strlen(field) - 1] == ' ');
    const char *quote = padded || strpbrk(field, ",;\"") ? "\"" : "";
    char first = field[strspn(field, " ")];
    text_add(csv, quote);
    if (first && strchr("=+-@'", first)) text_add(csv, "'");
    for (const char *at = field; *at; at++) {
        if (*at == '"') text_add(csv, "\"");
        text_append(csv, at, 1);
    }
    text_add(csv, quote);
    free(field);
}

/* Six significant figures or more, and never an exponent. */
static void add_number(Text *csv, double number) {
    if (!isfinite(number)) return;
    int decimals = number == 0 ? 0 : (int)fmin(15, fmax(0, 5 - floor(log10(fabs(number)))));
    text_printf(csv, "%.*f", decimals, number);
    while (decimals > 0 && csv->bytes[csv->size - 1] == '0') csv->size--;
    if (csv->bytes[csv->size - 1] == '.') csv->size--;
}

void csv_add_header(Text *csv, const Column *columns) {
    for (; columns->name; columns++)
        text_printf(csv, "%s%s", columns->name, columns[1].name ? "," : "\n");
}

void csv_add_record(Text *csv, const Column *columns, const void *record) {
    for (; columns->name; columns++) {
        const void *field = (const char *)record + columns->offset;
        switch (columns->type) {
        case COLUMN_TEXT: csv_add_text(csv, *(const char *const *)field); break;
        case COLUMN_SIDE: text_printf(csv, "%d", *(const int *)field); break;
        case COLUMN_COUNT: text_printf(csv, "%zu", *(const size_t *)field); break;
        case COLUMN_CHOICE: text_add(csv, columns->choices[*(const int *)field]); break;
        default: add_number(csv, *(const double *)field); break;
        }
        text_add(csv, columns[1].name ? "," : "\n");
    }
}
