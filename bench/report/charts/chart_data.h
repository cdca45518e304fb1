/* What the data of several charts have in common, in gnuplot's language. */
#ifndef CHARTS_CHART_DATA_H
#define CHARTS_CHART_DATA_H

#include "analysis/growth_law.h"
#include "base/text.h"
#include "runfolder/run.h"

#include <stddef.h>

/* Adds a string as a gnuplot expression in which nothing is run, expanded or marked up. */
void gnuplot_string(Text *data, const char *string);
/* Sets name[index + 1]; the array has been declared. */
void gnuplot_item(Text *data, const char *name, size_t index, const char *string);
/* Declares `contenders`, their name[], colour[] and point[], and `name_width` in pixels, which it
 * also returns. */
int gnuplot_contenders(Text *data, const Run *run);
/* Sets a log axis ("x" or "y") that holds the range, with at most `most` ticks at powers of ten. */
void gnuplot_log_axis(Text *data, const char *axis, double low, double high, Measure measure,
                      int most);
/* Adds the colours of a square and of its text: pale yellow for once, dark red for a
 * million times. */
void gnuplot_heat(Text *data, double times);

#endif
