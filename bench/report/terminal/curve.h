/* Time along a sweep, drawn in the terminal. A character of Braille is a grid of 2 by 4 dots. */
#ifndef TERMINAL_CURVE_H
#define TERMINAL_CURVE_H

#include "analysis/findings.h"
#include "analysis/sweeps.h"
#include "base/text.h"

#include <stddef.h>

typedef enum { CURVE_PLAIN, CURVE_IN_COLOUR, CURVE_LOW /* likewise, with fewer rows */ } CurveLook;

/* The times of a few contenders along the sweep. */
void print_curve(const Analysis *analysis, const Sweep *sweep, size_t width, CurveLook look,
                 Text *text);

#endif
