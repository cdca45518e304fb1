/* The report as one HTML file that asks for nothing else. */
#ifndef PAGE_HTML_H
#define PAGE_HTML_H

#include "base/text.h"
#include "report/charts/charts.h"

void html_text(Text *page, const char *text);
void html_head(Text *page, const char *title, const char *style, const char *more_style);
/* `narrow_screen` is a media query. Where it holds, the page shows the chart's narrow picture. */
void html_figure(Text *page, const Chart *chart, const char *narrow_screen);

#endif
