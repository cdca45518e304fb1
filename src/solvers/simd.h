/* The two halves of simd, which auto also uses. */
#ifndef BOGGLE_SIMD_H
#define BOGGLE_SIMD_H

#include "boggle.h"
#include "internal.h"
#include "solver.h"
#include "twin.h"
#include "vector/vector.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A frontier with a bit for every cell. A letter's cells are gathered when first wanted. */
typedef struct {
    const boggle_board *board;
    const Vector *vector;
    Fold fold;
    size_t size;                    /* bytes in a set */
    const uint8_t *cells[ALPHABET]; /* NULL until gathered */
    uint32_t present;               /* a bit for each gathered letter that the board has */
    uint8_t *sets;                  /* two frontiers, then a set for each letter */
    const uint8_t *live;
    char tail[2 * MOST_WIDTH]; /* see fold_letter in vector.h */
} Dense;

#define dense_memory TWIN(dense_memory)
uint64_t dense_memory(int rows, int cols);
/* One allocation, for free(). */
#define dense_new TWIN(dense_new)
Dense *dense_new(const boggle_board *board);
/* Returns whether any cell is live. */
#define dense_start TWIN(dense_start)
bool dense_start(Dense *dense, char letter);
/* Returns how many tiles hold a live cell. */
#define dense_advance TWIN(dense_advance)
size_t dense_advance(Dense *dense, boggle_job *job, char letter);
#define dense_has_word TWIN(dense_has_word)
bool dense_has_word(Dense *dense, boggle_job *job, const char *word);

#endif
