/* The report. page.c says what is on it, once; a Markup says how that is written. */
#ifndef PAGE_H
#define PAGE_H

#include "charts.h"

typedef struct {
    const char *open, *close;
} Wrapper;

typedef enum {
    PART_PAGE,
    PART_TITLE,
    PART_HEADING,
    PART_SUBHEADING,
    PART_PARAGRAPH,
    PART_LIST,
    PART_ITEM,
    PART_GALLERY, /* figures or cards, side by side where there is room */
    PART_CARD,
    PART_FOLD,       /* closed until clicked; it starts with a PART_FOLD_TITLE */
    PART_FOLD_TITLE, /* which is HTML in both markups */
    PART_TABLE,
    PART_COUNT,
} Part;

typedef struct {
    const char *file;
    Wrapper parts[PART_COUNT];
    void (*start)(Text *page); /* before everything else; optional */
    /* Every string that these are given is plain text. */
    void (*text)(Text *page, const char *text);
    /* `alignment` has an 'l' or an 'r' for each cell. */
    void (*row)(Text *page, const char *const *cells, const char *alignment, bool is_header);
    void (*code)(Text *page, const char *line);
    void (*board)(Text *page, const char *rows); /* ROW/ROW/... */
    void (*figure)(Text *page, const Chart *chart);
} Markup;

extern const Markup markdown, html;

void html_text(Text *page, const char *text);
void write_page(const Summary *summary, const Charts *charts, const Markup *markup, Text *page);

#endif
