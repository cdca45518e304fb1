/* The findings in words. */
#ifndef REPORT_SENTENCES_H
#define REPORT_SENTENCES_H

#include "analysis/findings.h"
#include "base/text.h"

/* Adds a sentence or two, after a space if the text is not empty. */
void add_sentence(const Analysis *analysis, const Finding *finding, Text *text);

#endif
