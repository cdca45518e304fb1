/* has_word.c with a cache. has_word is called once for each word, so it is the place to clear it.
 */
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

/* `tried` has one layer of cells for each letter, and starts at the layer of word[0]. */
static bool starts_at(const char *cells, int rows, int cols, int y, int x, const char *word,
                      bool *tried) {
    if (y < 0 || y >= rows || x < 0 || x >= cols) return false;
    if (cells[y * cols + x] != word[0]) return false;
    if (word[1] == '\0') return true;
    if (tried[y * cols + x]) return false; /* a success would have ended the search */
    tried[y * cols + x] = true;
    bool *next_layer = tried + (size_t)rows * (size_t)cols;
    for (int dy = -1; dy <= 1; dy++)
        for (int dx = -1; dx <= 1; dx++)
            if ((dy || dx) && starts_at(cells, rows, cols, y + dy, x + dx, word + 1, next_layer))
                return true;
    return false;
}

bool has_word(const char *cells, int rows, int cols, const char *word) {
    bool *tried = calloc(strlen(word), (size_t)rows * (size_t)cols), found = false;
    if (!tried) abort();
    for (int y = 0; y < rows && !found; y++)
        for (int x = 0; x < cols && !found; x++)
            found = starts_at(cells, rows, cols, y, x, word, tried);
    free(tried);
    return found;
}
