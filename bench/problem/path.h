/* A trace as text. */
#ifndef PATH_H
#define PATH_H

#include "base/text.h"
#include "boggle.h"

/* Adds " y,x" for each cell. */
void path_print(const boggle_cell *path, size_t length, Text *text);

#endif
