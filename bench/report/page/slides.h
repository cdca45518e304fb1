/* The lesson of a run as a lecture: one file of slides, which needs no other (docs/plots.md). */
#ifndef SLIDES_H
#define SLIDES_H

#include "analysis/findings.h"
#include "base/error.h"

#include <stdbool.h>

/* Writes slides.html in the folder. */
bool write_slides(const Analysis *analysis, const char *folder, Error *error);

#endif
