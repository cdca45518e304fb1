/* Driving gnuplot. The script goes in on stdin and the picture comes out on stdout, so it never
 * sees a file name. */
#ifndef CHARTS_GNUPLOT_H
#define CHARTS_GNUPLOT_H

#include "analysis/findings.h"
#include "base/error.h"
#include "charts.h"

#include <stdbool.h>

bool require_gnuplot(Error *error);
/* Without a gnuplot that can draw them it says what is needed, and succeeds. */
bool draw_charts(const Analysis *analysis, Charts *charts, const char *folder,
                 const bool wanted[PICTURE_KINDS], Error *error);
/* Fills in only the chart's `svg`, and leaves out its titles, for a page that has its own. */
bool draw_bare_chart(const Analysis *analysis, Chart *chart, Error *error);

#endif
