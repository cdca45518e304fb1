/* What the views for a terminal share. No line is wider than `width`. */
#ifndef VIEWS_H
#define VIEWS_H

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    size_t width;
    bool full;
    const char *folder; /* that holds the report; NULL if it could not be written */
} TerminalOptions;

typedef enum { CURVE_PLAIN, CURVE_IN_COLOUR, CURVE_LOW /* likewise, with fewer rows */ } CurveLook;

#endif
