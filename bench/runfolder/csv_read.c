#include "csv_read.h"

#include "base/label.h"
#include "base/memory.h"
#include "csv.h"

#include <math.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { MOST_FIELDS = 256 };

typedef struct {
    const char *file;
    char *at;
    size_t line, next_line; /* of the row in hand, and of `at` */
    char *fields[MOST_FIELDS];
    size_t count;
    bool open_quote, ended; /* the row in hand: it stopped inside quotes; it had a line break */
} Parser;

/* Unquotes and trims one field in place, and returns the byte that ended it. */
static char split_field(Parser *parser) {
    char *field = parser->at + strspn(parser->at, " "), *to = field, *at = field, *kept = field;
    bool quoted = *at == '"';
    for (at += quoted; *at && (quoted || !strchr(",\r\n", *at));) {
        if (quoted && *at == '"' && *++at != '"') {
            quoted = false;
            continue;
        }
        parser->next_line += *at == '\n';
        *to++ = *at++;
        if (quoted || to[-1] != ' ') kept = to;
    }
    char end = *at;
    parser->at = at + (end != '\0') + (end == '\r' && at[1] == '\n');
    parser->open_quote = quoted;
    *kept = '\0';
    if (parser->count < MOST_FIELDS) parser->fields[parser->count++] = field;
    return end;
}

/* The next row that holds anything; false at the end. */
static bool split_row(Parser *parser) {
    while (*parser->at) {
        char end = ',';
        parser->line = parser->next_line;
        for (parser->count = 0; end == ',';) end = split_field(parser);
        parser->next_line++;
        parser->ended = end != '\0';
        for (size_t i = 0; i < parser->count; i++)
            if (*parser->fields[i]) return true;
    }
    return false;
}

static bool parse_number(const char *text, ColumnType type, double *number) {
    const char *allowed =
        type == COLUMN_DECIMAL || type == COLUMN_SIGNED ? "0123456789.eE+-" : "0123456789";
    char *end = NULL;
    *number = strtod(text, &end);
    double size = type == COLUMN_SIGNED ? fabs(*number) : *number;
    return text[strspn(text, allowed)] == '\0' && end > text && !*end &&
           (size == 0 || (size >= 1e-9 && size <= 1e18));
}

static bool parse_field(const Column *column, char *text, void *field) {
    double number = NAN;
    switch (column->type) {
    case COLUMN_TEXT: *(const char **)field = make_printable(text + (*text == '\'')); return true;
    case COLUMN_CHOICE:
        for (int i = 0; column->choices[i]; i++)
            if (strcasecmp(text, column->choices[i]) == 0) {
                *(int *)field = i;
                return true;
            }
        return false;
    case COLUMN_SIDE:
        if (!parse_number(text, column->type, &number) || number < 1 || number > 1e9) return false;
        *(int *)field = (int)number;
        return true;
    case COLUMN_COUNT:
        if (!parse_number(text, column->type, &number) || number < 1 || number > UINT32_MAX)
            return false;
        *(size_t *)field = (size_t)number;
        return true;
    default: *(double *)field = NAN; return !*text || parse_number(text, column->type, field);
    }
}

static bool parse_record(Parser *parser, const Column *columns, const size_t *places, size_t width,
                         char *record, Error *error) {
    static const char *const expected[] = {[COLUMN_SIDE] = "a whole number from 1",
                                           [COLUMN_COUNT] = "a whole number from 1",
                                           [COLUMN_WHOLE] = "a whole number with all its digits",
                                           [COLUMN_DECIMAL] = "a plain number with a decimal point",
                                           [COLUMN_SIGNED] = "a plain number with a decimal point",
                                           [COLUMN_CHOICE] =
                                               "one of the names in docs/reference/run-folder.md"};
    if (parser->open_quote)
        return fail_at(error, parser->file, parser->line, "found a quote that is never closed");
    while (parser->count > width && !*parser->fields[parser->count - 1]) parser->count--;
    if (parser->count != width)
        return fail_at(error, parser->file, parser->line,
                       "found %zu fields, expected %zu as in the header", parser->count, width);
    for (size_t i = 0; columns[i].name; i++) {
        /* A missing column reads as its first choice, or as an empty field. */
        char *text = places[i] < width ? parser->fields[places[i]]
                                       : (char *)(columns[i].choices ? columns[i].choices[0] : "");
        if (!parse_field(&columns[i], text, record + columns[i].offset))
            return fail_at(error, parser->file, parser->line, "found \"%s\" as %s, expected %s",
                           shortened(text, 40).text, columns[i].name, expected[columns[i].type]);
    }
    return true;
}

static bool parse_header(Parser *parser, const Column *columns, size_t required, size_t *places,
                         Error *error) {
    if (!split_row(parser))
        return fail_at(error, parser->file, 1, "found nothing, expected a header");
    if (parser->count == 1 && strpbrk(parser->fields[0], ";\t"))
        return fail_at(
            error, parser->file, parser->line,
            "found %s between the columns, expected commas: save it as comma-separated CSV",
            strchr(parser->fields[0], ';') ? "semicolons" : "tabs");
    for (size_t i = 0; columns[i].name; i++) {
        while (places[i] < parser->count &&
               strcasecmp(parser->fields[places[i]], columns[i].name) != 0)
            places[i]++;
        if (places[i] == parser->count && i < required)
            return fail_at(error, parser->file, parser->line,
                           "found no column \"%s\" in the header", columns[i].name);
    }
    return true;
}

bool csv_parse(Text *csv, const char *file, const Column *columns, size_t required,
               size_t record_size, CsvTable *table, Error *error) {
    while (csv->size > 1 && !csv->bytes[csv->size - 1]) csv->size--; /* a crash can leave zeros */
    Parser parser = {.file = file, .at = text_string(csv), .next_line = 1};
    size_t places[MOST_FIELDS] = {0};
    *table = (CsvTable){0};
    if (strlen(parser.at) < csv->size)
        return fail_at(error, file, 0, "found NUL bytes, as in a workbook, expected CSV");
    if (!parse_header(&parser, columns, required, places, error)) return false;
    for (size_t width = parser.count; split_row(&parser);) {
        table->records = grow(table->records, table->count, record_size);
        char *record = (char *)table->records + table->count * record_size;
        if (parse_record(&parser, columns, places, width, record, error))
            APPEND(table->lines, table->count, parser.line);
        else if (!parser.ended && parser.next_line == parser.line + 1)
            table->torn_line = parser.line;
        else
            return false;
    }
    return true;
}
