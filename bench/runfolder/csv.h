/* RFC 4180 files, written and read through one table of columns. */
#ifndef CSV_H
#define CSV_H

#include <stddef.h>

typedef enum {
    COLUMN_TEXT,    /* const char * */
    COLUMN_SIDE,    /* int, from 1 */
    COLUMN_COUNT,   /* size_t */
    COLUMN_WHOLE,   /* double that is a whole number; NAN is an empty field */
    COLUMN_DECIMAL, /* double; likewise */
    COLUMN_SIGNED,  /* double that may be below zero; likewise */
    COLUMN_CHOICE,  /* an enum, by its names */
} ColumnType;

/* A table ends with a NULL name. */
typedef struct {
    const char *name;
    ColumnType type;
    size_t offset;
    const char *const *choices; /* NULL-ended */
} Column;

/* A column that has its field's name, and one that has another. */
#define COLUMN(Record, field, kind) NAMED_COLUMN(Record, #field, field, kind)
#define NAMED_COLUMN(Record, name, field, kind)                                                    \
    { name, COLUMN_##kind, offsetof(Record, field), NULL }

typedef struct {
    void *records; /* for the caller to free; their text points into the parsed bytes */
    size_t *lines; /* likewise: the line of each */
    size_t count;
    size_t torn_line; /* of a last row that was cut short and is left out, or 0 */
} CsvTable;

#endif
