/* The report. page.c says what is on it, once; a Markup says how that is written. */
#ifndef PAGE_H
#define PAGE_H

#include "analysis/findings.h"
#include "base/text.h"
#include "report/charts/charts.h"
#include "report/table.h"

typedef struct {
    const char *open, *close;
} Wrapper;

typedef enum {
    PART_PAGE,
    PART_TITLE,
    PART_HEADING,
    PART_SUBHEADING,
    PART_PARAGRAPH,
    PART_HEADLINE,
    PART_WARNING,
    PART_NOTE,
    PART_CARD,
    PART_FOLD,       /* closed until clicked; it starts with a PART_FOLD_TITLE */
    PART_FOLD_TITLE, /* which is HTML in both markups */
    PART_COUNT,
} Part;

typedef struct {
    const char *file;
    Wrapper parts[PART_COUNT]; /* NULLs for a part that needs no marks */
    /* Every string that these are given is plain text. */
    void (*text)(Text *page, const char *text);
    void (*table)(Text *page, const Table *table); /* without its title and note */
    void (*code)(Text *page, const char *lines);
    void (*diff)(Text *page);                    /* from naive to dp */
    void (*board)(Text *page, const char *rows); /* ROW/ROW/... */
    /* A paragraph that leads to another page in the run's folder, whose contents are given. */
    void (*link)(Text *page, const char *text, const char *file, const Text *contents);
    void (*figure)(Text *page, const Chart *chart);
} Markup;

extern const Markup markdown, html;

void write_page(const Analysis *analysis, const Charts *charts, const Markup *markup, Text *page);

#endif
