/* The queue, and its form in AVX2. Each stops early if search_goes_on says so. */
#ifndef BOGGLE_TABLETOP_QUEUE_H
#define BOGGLE_TABLETOP_QUEUE_H

#include "boggle_tabletop.h"
#include "moves.h"
#include "tabletop/search.h"
#include "tabletop/trie.h"
#include "twin.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum {
    LEVEL_SIZE = 512
}; /* paths: enough to keep the processor busy, and few enough to stay cached */
_Static_assert(LEVEL_SIZE *MOVES <= UINT16_MAX, "a waiting move is a uint16_t");

/* A path that may go on. */
typedef struct {
    uint64_t used; /* its cells, seen from the last one: see used_moves */
    Node node;
    uint32_t cell;
    uint32_t parent; /* in the level before */
} Path;

/* Some paths of one length, and the moves from them that are waiting, each path * MOVES + move. */
typedef struct {
    Path paths[LEVEL_SIZE];
    uint16_t moves[LEVEL_SIZE];
} Level;

typedef struct {
    TabletopSearch search;
    Level *levels;
    uint32_t *beside; /* for each framed cell, a bit for each tile around it */
    size_t room;
    uint32_t *end_cells; /* optional out: for each node, a cell on which some path reached it */
} Queue;

#define queue_new TWIN(tabletop_queue_new)
#define queue_release TWIN(tabletop_queue_release)
#define queue_map_board TWIN(tabletop_queue_map_board)
#define queue_advance TWIN(tabletop_queue_advance)

void *queue_new(const boggle_lexicon *lexicon, size_t size); /* as search_new_with_trie */
void queue_release(void *queue);
bool queue_map_board(Queue *queue);
/* Follows every path from the next few cells. False when there are none left, or it has to stop.
 * It gives up at a path of more than RECURSION_LIMIT tiles. */
bool queue_advance(Queue *queue);

/* ---- queue_avx2.c ---- */

typedef struct VectorQueue VectorQueue;

#define vector_queue_new TWIN(tabletop_vector_queue_new)
#define vector_queue_solve TWIN(tabletop_vector_queue_solve)

/* NULL if the vector path in use has no AVX2, or there is no memory. The caller frees it. */
VectorQueue *vector_queue_new(void);
/* False, with nothing scored, if the board or the number of states is too large. */
bool vector_queue_solve(VectorQueue *queue, TabletopSearch *search);

#endif
