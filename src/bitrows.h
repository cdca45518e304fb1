/* Sets of cells as rows of 64-bit words, for boards of any size.
 *
 * Cell (y, x) is bit x % 64 of word y * stride + x / 64. A row ends in at least one unused bit and
 * a set has a margin of zeros around it, so a move off the board lands on no letter. */
#ifndef BOGGLE_BITROWS_H
#define BOGGLE_BITROWS_H

#include "boggle.h"
#include "internal.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    size_t stride, size; /* words in a row, and in a set */
    uint64_t *block;     /* a set for each letter, then the frontiers */
} Bitrows;

uint64_t boggle_bitrows_memory(int rows, int cols, size_t frontiers);
/* The caller frees `block`. */
bool boggle_bitrows_init(Bitrows *bits, const boggle_board *board, size_t frontiers);
/* to = neighbours(from) & cells[letter]. Returns whether any cell is left. */
bool boggle_bitrows_advance(const Bitrows *bits, uint64_t *to, const uint64_t *from, char letter);

static inline uint64_t *bitrows_cells(const Bitrows *bits, char letter) {
    size_t margin = bits->stride + 1;
    return bits->block + margin + letter_index(letter) * (bits->size + margin);
}

static inline uint64_t *bitrows_frontier(const Bitrows *bits, size_t index) {
    return bitrows_cells(bits, 'A') + (ALPHABET + index) * (bits->size + bits->stride + 1);
}

#endif
