/* The tables of a run, as the terminal and the pages both show them. */
#ifndef TABLES_H
#define TABLES_H

#include "analysis/pairs.h"
#include "analysis/summary.h"
#include "base/terminal.h"

typedef enum {
    ALIGN_LEFT,
    ALIGN_RIGHT,
    ALIGN_PROSE /* may wrap; in the terminal it is last */
} Align;

typedef struct {
    char *text;
    Style style;
    Align align; /* of the column, in its header */
} Entry;

typedef struct {
    Label title, note;
    Entry *entries; /* row after row, from the header */
    size_t count, columns;
    size_t keys; /* the first columns, which say what a row is about */
} Table;

/* All the columns come before any entry. */
void add_column(Table *table, Align align, const char *header);
void add_entry(Table *table, const char *text);
void add_styled_entry(Table *table, Style style, const char *text);
void table_free(Table *table);

static inline size_t table_rows(const Table *table) { /* with the header */
    return table->columns ? table->count / table->columns : 0;
}

static inline const Entry *entry_at(const Table *table, size_t row, size_t column) {
    return &table->entries[row * table->columns + column];
}

/* A column with nothing under its header is not shown. */
bool is_blank_column(const Table *table, size_t column);

typedef enum { FOR_TERMINAL, FOR_PAGE } Medium;

Table ranking_table(const Summary *summary, Medium medium);
Table scenario_table(const Summary *summary, size_t scenario, bool with_speedups, Medium medium);
Table matrix_table(const Summary *summary, bool with_speedups); /* scenario by contender */
Table laws_table(const Summary *summary, const Sweep *sweep);

/* ---- Verdicts (verdicts.c) ---- */

/* Every scenario if there are at most `most`; else that many of those that differ most. */
Table pair_table(const Summary *summary, const Pair *pair, size_t most, Medium medium);
Table overall_table(const Summary *summary, const Pairs *pairs, Medium medium);
Label verdicts_preface(const Summary *summary, const Pairs *pairs);
Label gate_phrase(const Pairs *pairs); /* "" if the run has no gate */

#endif
