/* A frontier as a list of cells, which auto also uses. */
#ifndef BOGGLE_SPARSE_H
#define BOGGLE_SPARSE_H

#include "boggle.h"
#include "internal.h"
#include "solver.h"
#include "twin.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A cell is its index in the framed board. */
typedef struct {
    const boggle_board *board;
    size_t stride;
    size_t limit; /* the longest list that may be advanced */
    char *framed;
    bool is_framed; /* the copy is made on the first advance */
    uint32_t *lists[2];
    const uint32_t *live;
    size_t count;
    /* The cells of each letter, listed when first wanted. */
    uint32_t listed, crowded; /* one bit a letter */
    uint32_t *starts, starts_used, first[ALPHABET], cells_with[ALPHABET];
} Sparse;

#define sparse_memory TWIN(sparse_memory)
uint64_t sparse_memory(int rows, int cols, size_t limit);
/* One allocation, for free(). */
#define sparse_new TWIN(sparse_new)
Sparse *sparse_new(const boggle_board *board, size_t limit);
/* Returns false, and starts nothing, if the letter looks too common for the limit. */
#define sparse_start TWIN(sparse_start)
bool sparse_start(Sparse *sparse, char letter);
/* Follows a letter, and more while 1 to `most` cells are live. Returns the rest of the word. The
 * list must be within the limit whenever it is advanced. */
#define sparse_follow TWIN(sparse_follow)
const char *sparse_follow(Sparse *sparse, boggle_job *job, const char *rest, size_t most);

#endif
