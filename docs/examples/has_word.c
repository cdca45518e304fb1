/* A solver for `boggle-bench run`: the whole file is this function and its helper. */
#include <stdbool.h>

static bool starts_at(const char *cells, int rows, int cols, int y, int x, const char *word) {
    if (y < 0 || y >= rows || x < 0 || x >= cols) return false;
    if (cells[y * cols + x] != word[0]) return false;
    if (word[1] == '\0') return true;
    for (int dy = -1; dy <= 1; dy++)
        for (int dx = -1; dx <= 1; dx++)
            if ((dy || dx) && starts_at(cells, rows, cols, y + dy, x + dx, word + 1)) return true;
    return false;
}

bool has_word(const char *cells, int rows, int cols, const char *word) {
    for (int y = 0; y < rows; y++)
        for (int x = 0; x < cols; x++)
            if (starts_at(cells, rows, cols, y, x, word)) return true;
    return false;
}
