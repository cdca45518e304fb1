/* Charts. The C code gives each its numbers and words; scripts/NAME.gp lays it out. */
#ifndef CHARTS_H
#define CHARTS_H

#include "problem/judge_limits.h"
#include "results/summary.h"

enum { CHART_WIDTH = 640 };

typedef struct {
    Label name; /* of its file, without the ending */
    Label title, subtitle;
    bool has_programs; /* whose mark needs explaining */
    int height;
    Text data;          /* gnuplot variables and data blocks */
    const char *script; /* which draws them */
    Text svg;           /* empty until it is drawn */
} Chart;

typedef struct {
    Chart *charts;
    size_t count;
} Charts;

Charts plan_charts(const Summary *summary);
/* Without gnuplot it says so, draws nothing, and succeeds. */
bool draw_charts(Charts *charts, const char *folder, bool png, Error *error);
void charts_free(Charts *charts);

/* Each returns false, with nothing to free, if the run has nothing for it to show. */
bool sweep_chart(const Summary *summary, const Sweep *sweep, Measure measure, Chart *chart);
bool heat_chart(const Summary *summary, Chart *chart);
bool ladder_chart(const Summary *summary, Chart *chart);

/* ---- For those three ---- */

/* Adds a string as a gnuplot expression in which nothing is run, expanded or marked up. */
void gnuplot_string(Text *data, const char *string);
/* Sets name[index + 1]; the array has been declared. */
void gnuplot_item(Text *data, const char *name, size_t index, const char *string);
/* Declares `contenders`, and their name[], colour[] and point[]. */
void gnuplot_contenders(Text *data, const Summary *summary, size_t name_width);
/* Sets a log axis ("x" or "y") that holds the range, with at most `most` ticks at powers of ten. */
void gnuplot_log_axis(Text *data, const char *axis, double low, double high, Measure measure,
                      int most);

#endif
