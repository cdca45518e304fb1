#include "bitrows.h"

#include <stdlib.h>

static size_t stride_of(int cols) {
    return (size_t)cols / 64 + 1;
}

uint64_t boggle_bitrows_memory(int rows, int cols, size_t frontiers) {
    uint64_t margin = stride_of(cols) + 1, size = stride_of(cols) * (uint64_t)rows;
    return (margin + (ALPHABET + frontiers) * (size + margin)) * sizeof(uint64_t);
}

bool boggle_bitrows_init(Bitrows *bits, const boggle_board *board, size_t frontiers) {
    size_t rows = (size_t)board->rows, cols = (size_t)board->cols;
    Bitrows made = {stride_of(board->cols), stride_of(board->cols) * rows,
                    calloc(1, (size_t)boggle_bitrows_memory(board->rows, board->cols, frontiers))};
    *bits = made;
    if (!made.block) return false;
    const char *letter = board->cells;
    for (size_t y = 0; y < rows; y++)
        for (size_t x = 0; x < cols; x++)
            bitrows_cells(&made, *letter++)[y * made.stride + x / 64] |= UINT64_C(1) << x % 64;
    return true;
}

bool boggle_bitrows_advance(const Bitrows *bits, uint64_t *restrict to,
                            const uint64_t *restrict from, char letter) {
    const uint64_t *cells = bitrows_cells(bits, letter);
    const uint64_t *above = from - bits->stride, *below = from + bits->stride;
    uint64_t any = 0;
    for (ptrdiff_t i = 0, size = (ptrdiff_t)bits->size; i < size; i++) {
        uint64_t upright = above[i] | below[i], column = upright | from[i];
        uint64_t left = above[i - 1] | from[i - 1] | below[i - 1];
        uint64_t right = above[i + 1] | from[i + 1] | below[i + 1];
        to[i] = (upright | column << 1 | left >> 63 | column >> 1 | right << 63) & cells[i];
        any |= to[i];
    }
    return any != 0;
}
