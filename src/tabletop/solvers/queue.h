/* The three forms of the queue. Each stops early if search_goes_on says so. */
#ifndef BOGGLE_TABLETOP_QUEUE_H
#define BOGGLE_TABLETOP_QUEUE_H

#include "tabletop/search.h"
#include "vector/vector.h"

/* ---- queue.c: up to 64 cells ---- */

enum { QUEUE_CELLS = 64, TURN = 512, GROUPS = 4, GROUP = 7 };

typedef uint64_t Cells; /* a bit for each cell */

typedef struct {
    Cells used, next;
    uint32_t base; /* of the path's node */
} State;

typedef struct {
    Search search;
    int rows, cols;
    Cells around[QUEUE_CELLS];
    Cells holding[GROUPS][1 << GROUP]; /* the cells of a set of tiles, seven tiles at a time */
    State turn[TURN];
    /* A turn adds at most TURN states, and the longest path takes at most MOVES turns a cell. */
    State waiting[TURN * MOVES * QUEUE_CELLS];
} Queue;

#define queue_new TWIN(tabletop_queue_new)
#define queue_small TWIN(tabletop_queue_small)
Queue *queue_new(const boggle_lexicon *lexicon, size_t size); /* as search_new_with_trie */
void queue_small(Queue *queue);

/* ---- queue_large.c: any board. It gives up at a path of RECURSION_LIMIT tiles. ---- */

/* `end_cells` is NULL, or receives for the node of each word a framed cell on which it ends. */
#define queue_large TWIN(tabletop_queue_large)
void queue_large(Search *search, bool drop_found, uint32_t *end_cells);

/* ---- queue_avx2.c: up to 32 cells, eight states at a time ---- */

typedef struct VectorQueue VectorQueue;

#ifdef BOGGLE_HAS_AVX2
#define vector_queue_new TWIN(tabletop_vector_queue_new)
#define vector_queue_solve TWIN(tabletop_vector_queue_solve)
VectorQueue *vector_queue_new(void); /* the caller frees it */
/* False, with nothing scored, if the board, the trie or the number of states is too large. */
bool vector_queue_solve(VectorQueue *queue, Search *search);
#endif

#endif
