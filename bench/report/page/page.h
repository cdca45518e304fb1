/* The report. page.c and appendix.c say what is on it, once; a Markup says how that is written. */
#ifndef PAGE_H
#define PAGE_H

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
    PART_GALLERY, /* cards, side by side where there is room */
    PART_CARD,
    PART_FOLD,       /* closed until clicked; it starts with a PART_FOLD_TITLE */
    PART_FOLD_TITLE, /* which is HTML in both markups */
    PART_COUNT,
} Part;

typedef struct {
    const char *file;
    Wrapper parts[PART_COUNT];
    void (*start)(Text *page); /* before everything else; optional */
    /* Every string that these are given is plain text. */
    void (*text)(Text *page, const char *text);
    void (*table)(Text *page, const Table *table); /* without its title and note */
    void (*code)(Text *page, const char *lines);
    void (*board)(Text *page, const char *rows);                  /* ROW/ROW/... */
    void (*link)(Text *page, const char *text, const char *file); /* a paragraph of its own */
    void (*figure)(Text *page, const Chart *chart);
} Markup;

extern const Markup markdown, html;

void html_text(Text *page, const char *text);
void write_page(const Analysis *analysis, const Charts *charts, const Markup *markup, Text *page);

/* ---- For page.c and appendix.c ---- */

typedef struct {
    const Analysis *analysis;
    const Markup *markup;
    Text *text;
} Page;

void open_part(const Page *page, Part part);
void close_part(const Page *page, Part part);
void put(const Page *page, Part part, const char *text); /* nothing, if the text is empty */
void put_table(const Page *page, Table table);           /* and frees it */
void put_appendix(const Page *page);

#endif
