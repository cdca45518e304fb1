/* In a PNG, gnuplot draws a character that no font has as a box that covers the whole chart. */
#ifndef CHARTS_FONTS_H
#define CHARTS_FONTS_H

#include "base/text.h"

/* Puts a question mark in place of each such character, and warns once. */
void replace_missing_characters(Text *script);

#endif
