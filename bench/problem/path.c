#include "path.h"

void path_print(const boggle_cell *path, size_t length, Text *text) {
    for (size_t n = 0; n < length; n++) text_printf(text, " %d,%d", path[n].y, path[n].x);
}
