#include "board_picture.h"

#include "base/memory.h"

#include <math.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

/* In the picture's own units. The gap between two tiles has room for an arrow. */
enum { TILE = 40, PITCH = 52 };

static void add_arrow(Text *page, boggle_cell from, boggle_cell to) {
    double degrees = atan2(to.y - from.y, to.x - from.x) * 180 / M_PI;
    text_printf(
        page,
        "<path d=\"M-13-2H3V-6L13 0 3 6V2H-13Z\" transform=\"translate(%d %d) rotate(%.0f)\"/>\n",
        (from.x + to.x) * PITCH / 2, (from.y + to.y) * PITCH / 2, degrees);
}

/* Returns the cells of the word's path, which the caller frees, and how many there are. */
static boggle_cell *path_of_word(const boggle_board *board, const char *word, size_t *length) {
    boggle_tracer *tracer = boggle_tracer_new(board);
    if (!tracer) out_of_memory();
    boggle_cell *path = allocate(strlen(word), sizeof *path);
    *length = boggle_trace(tracer, word, NULL, path) == BOGGLE_YES ? strlen(word) : 0;
    boggle_tracer_free(tracer);
    return path;
}

void board_picture(Text *page, const boggle_board *board, const char *word, const char *lit) {
    size_t length = 0;
    boggle_cell *path = word ? path_of_word(board, word, &length) : NULL;
    text_printf(page, "<svg class=\"board\" viewBox=\"%d %d %d %d\">\n", -PITCH / 2, -PITCH / 2,
                board->cols * PITCH, board->rows * PITCH);
    for (int y = 0; y < board->rows; y++)
        for (int x = 0; x < board->cols; x++) {
            bool is_lit = lit && lit[y * board->cols + x] == '1';
            for (size_t n = 0; n < length; n++)
                if (path[n].y == y && path[n].x == x) is_lit = true;
            text_printf(page,
                        "<g%s transform=\"translate(%d %d)\"><rect x=\"%d\" y=\"%d\" width=\"%d\" "
                        "height=\"%d\" rx=\"7\"/><text>%c</text></g>\n",
                        is_lit ? " class=\"lit\"" : "", x * PITCH, y * PITCH, -TILE / 2, -TILE / 2,
                        TILE, TILE, board->cells[y * board->cols + x]);
        }
    for (size_t n = 1; n < length; n++) add_arrow(page, path[n - 1], path[n]);
    text_add(page, "</svg>\n");
    free(path);
}
