/* A solver for `boggle-bench run --rule tabletop`: backtracking, on boards of up to 64 cells. */
#include <stdbool.h>
#include <stdint.h>

static bool starts_at(const char *cells, int rows, int cols, int y, int x, uint64_t used,
                      const char *word) {
    if (y < 0 || y >= rows || x < 0 || x >= cols) return false;
    int cell = y * cols + x;
    if (cells[cell] != *word++ || used >> cell & 1) return false;
    if (cells[cell] == 'Q' && *word++ != 'U') return false; /* the Qu tile */
    if (*word == '\0') return true;
    for (int move = 0; move < 9; move++)
        if (starts_at(cells, rows, cols, y + move / 3 - 1, x + move % 3 - 1,
                      used | UINT64_C(1) << cell, word))
            return true;
    return false;
}

bool has_word(const char *cells, int rows, int cols, const char *word) {
    for (int y = 0; y < rows; y++)
        for (int x = 0; x < cols; x++)
            if (starts_at(cells, rows, cols, y, x, 0, word)) return true;
    return false;
}
