/* The findings in words. */
#ifndef SENTENCES_H
#define SENTENCES_H

#include "analysis/analysis.h"

/* Adds a sentence or two, after a space if the text is not empty. */
void add_sentence(const Analysis *analysis, const Finding *finding, Text *text);

#endif
