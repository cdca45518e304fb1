/* The report as one HTML file that asks for nothing else. */
#ifndef PAGE_HTML_H
#define PAGE_HTML_H

#include "base/text.h"

void html_text(Text *page, const char *text);
void html_head(Text *page, const char *title, const char *style, const char *more_style);

#endif
