/* Charts. The C code gives each its numbers and words; scripts/NAME.gp lays it out. */
#ifndef CHARTS_H
#define CHARTS_H

#include "analysis/findings.h"
#include "base/label.h"
#include "base/text.h"

#include <stdbool.h>
#include <stddef.h>

/* In pixels. A chart of this width has no text under 14 pixels, so it can shrink to
 * fit a phone or half a sheet of paper. A character is as wide as in the widest font that may
 * replace Arial. */
enum { CHART_WIDTH = 500, NARROW_WIDTH = 390, CHARACTER_WIDTH = 9 };

extern const char embedded_style_gp[], embedded_lines_gp[], embedded_heat_gp[],
    embedded_ladder_gp[], embedded_why_gp[];

/* A function that makes one returns false, with nothing to free, if the run has nothing for it to
 * show. */
typedef struct {
    Label name;  /* of its file, without the ending */
    Topic topic; /* the part of the report that shows it */
    Label title, note;
    bool is_exact;        /* it shows no times, so nothing can have disturbed it */
    int width, height;    /* below the titles */
    int slide_height;     /* the least that it can do with, likewise */
    int narrow_height;    /* of a wide chart that can wrap to fit a phone; else 0 */
    Text data;            /* gnuplot variables and data blocks */
    const char *script;   /* which draws them */
    Text svg, narrow_svg; /* empty until it is drawn */
} Chart;

typedef struct {
    Chart *charts;
    size_t count;
} Charts;

Charts plan_charts(const Analysis *analysis);
typedef enum { PICTURE_SVG, PICTURE_NARROW, PICTURE_PNG, PICTURE_SLIDE, PICTURE_KINDS } PictureKind;

void chart_free(Chart *chart);
void charts_free(Charts *charts);

#endif
