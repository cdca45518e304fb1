/* queue: the states of `trie`, breadth first, with no branch to mispredict.
 *
 * Two loops take turns. One takes each waiting move, and writes down the longer path; the other
 * writes down the moves that are open to each path. An item is written whether it is wanted or
 * not, and the end of its list advances only if it is: arithmetic in place of a branch. The items
 * do not depend on each other, so the processor works on many at once, and their cache misses
 * overlap. A list that fills is used up at once, so the memory stays small.
 * Invariant: each path that spells a prefix has been entered, or continues exactly one waiting
 * path or move.
 * Cost: the same steps as `trie`. */
#include "queue.h"

#include "boggle.h"
#include "tabletop/lexicon.h"

#include <stdlib.h>

/* ---- The cells that a path has used ----
 *
 * Bit HERE + 8 * y + x, modulo 64, is the cell y down and x to the right of the path's end, so a
 * move is a rotation. Cells that share a bit are at least eight moves apart, so only a long path on
 * a large board has to be walked back instead. The bits of the eight neighbours are:
 *
 *      0   1   2
 *      8 HERE 10
 *     16  17  18
 */
enum { HERE = 9, APART = 8 };

static uint64_t after_move(uint64_t used, unsigned move) {
    static const uint8_t turns[MOVES] = {55, 56, 57, 63, 1, 7, 8, 9}; /* 8 * y + x */
    return (used >> turns[move] | used << (64 - turns[move])) | 1U << HERE;
}

/* A bit for each move that leads back onto the path. */
static unsigned used_moves(const TabletopSearch *search, const Level *level, Path path,
                           size_t length) {
    uint64_t used = path.used;
    if (length < APART || (search->board->rows <= APART && search->board->cols <= APART))
        return (unsigned)((used & 7) | (used >> 5 & 8) | (used >> 6 & 16) | (used >> 11 & 0xE0));
    unsigned moves = 0;
    for (uint32_t end = path.cell; --length > 0;) {
        path = (--level)->paths[path.parent];
        for (unsigned move = 0; move < MOVES; move++)
            moves |= (unsigned)(end + (uint32_t)search->moves[move] == path.cell) << move;
    }
    return moves;
}

/* ---- The two loops ---- */

typedef struct {
    Path *path;
    uint32_t *word;
} ListEnds;

/* Extends a path onto a cell. The new one is kept if a tile beside it may follow. */
static inline void enter(const Queue *queue, Path path, ListEnds *ends) {
    uint32_t at = path.node.base + queue->search.tiles[path.cell];
    path.node = queue->search.trie.nodes[at];
    if (queue->end_cells) queue->end_cells[at] = path.cell;
    *ends->word = at;
    ends->word += node_is_word(path.node);
    *ends->path = path;
    ends->path += (path.node.tiles & queue->beside[path.cell]) != 0;
}

/* Fills the next level, and returns its size. */
static size_t take_moves(Queue *queue, Level *level, size_t count) {
    uint32_t words[LEVEL_SIZE];
    ListEnds ends = {level[1].paths, words};
    for (size_t i = 0; i < count; i++) {
        uint32_t parent = level->moves[i] / MOVES, move = level->moves[i] % MOVES;
        const Path *path = &level->paths[parent];
        uint32_t cell = path->cell + (uint32_t)queue->search.moves[move];
        enter(queue, (Path){after_move(path->used, move), path->node, cell, parent}, &ends);
    }
    search_found(&queue->search, words, (size_t)(ends.word - words));
    COUNT_STEPS(queue->search.job, count);
    return (size_t)(ends.path - level[1].paths);
}

/* Appends first + n for each bit n of the four, and returns the new end. */
static uint16_t *append_moves(uint16_t *end, size_t first, unsigned four) {
    static const uint16_t bits[16][4] = {
        {0}, {0},    {1},    {0, 1},    {2},    {0, 2},    {1, 2},    {0, 1, 2},
        {3}, {0, 3}, {1, 3}, {0, 1, 3}, {2, 3}, {0, 2, 3}, {1, 2, 3}, {0, 1, 2, 3}};
    static const uint8_t count[16] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
    for (size_t i = 0; i < 4; i++) end[i] = (uint16_t)(first + bits[four][i]);
    return end + count[four];
}

static void extend_paths(Queue *queue, Level *level, size_t count, size_t length) {
    TabletopSearch *search = &queue->search;
    if (length > RECURSION_LIMIT) search_allow(search, 0);
    for (size_t i = 0; i < count && search_goes_on(search, 0);) {
        uint16_t *end = level->moves;
        for (; i < count && end <= level->moves + LEVEL_SIZE - MOVES; i++) {
            const Path *path = &level->paths[i];
            const Tile *cell = search->tiles + path->cell;
            unsigned open = 0;
            for (int move = MOVES; move-- > 0;)
                open = 2 * open + node_has(path->node, cell[search->moves[move]]);
            open &= ~used_moves(search, level, *path, length);
            end = append_moves(end, i * MOVES, open % 16);
            end = append_moves(end, i * MOVES + 4, open / 16);
        }
        size_t waiting = (size_t)(end - level->moves);
        search->work += waiting * (1 + length / 4);
        extend_paths(queue, level + 1, take_moves(queue, level, waiting), length + 1);
    }
}

bool queue_advance(Queue *queue) {
    TabletopSearch *search = &queue->search;
    Node root = search->trie.nodes[TRIE_ROOT];
    uint32_t words[LEVEL_SIZE];
    ListEnds ends = {queue->levels->paths, words};
    size_t first = search->start,
           last = first + LEVEL_SIZE < search->size ? first + LEVEL_SIZE : search->size;
    for (size_t cell = first; cell < last; cell++) {
        if (!node_has(root, search->tiles[cell])) continue;
        enter(queue, (Path){1U << HERE, root, (uint32_t)cell, 0}, &ends);
        COUNT_STEPS(search->job, 1);
    }
    search_found(search, words, (size_t)(ends.word - words));
    extend_paths(queue, queue->levels, (size_t)(ends.path - queue->levels->paths), 1);
    search->start = last;
    return last < search->size && search_goes_on(search, LEVEL_SIZE / 4);
}

/* ---- The solver ---- */

bool queue_map_board(Queue *queue) {
    TabletopSearch *search = &queue->search;
    if (!search_frame(search)) return false;
    if (search->size > queue->room) {
        free(queue->beside);
        queue->beside = calloc(search->size, sizeof *queue->beside);
        queue->room = queue->beside ? search->size : 0;
    }
    if (!search_got(search, queue->beside)) return false;
    size_t margin = (size_t)search->moves[MOVES - 1];
    for (size_t cell = margin; cell < search->size - margin; cell++) {
        uint32_t tiles = 0;
        for (int move = 0; move < MOVES; move++)
            tiles |= 1U << (search->tiles + cell)[search->moves[move]];
        queue->beside[cell] = tiles;
    }
    search->start = 0;
    search->starts = search->size;
    return true;
}

void *queue_new(const boggle_lexicon *lexicon, size_t size) {
    Queue *queue = search_new_with_trie(lexicon, size);
    size_t longest = lexicon->longest < RECURSION_LIMIT ? lexicon->longest : RECURSION_LIMIT;
    if (!queue || (queue->levels = malloc((longest + 1) * sizeof *queue->levels))) return queue;
    queue_release(queue);
    return NULL;
}

void queue_release(void *queue) {
    free(((Queue *)queue)->levels);
    free(((Queue *)queue)->beside);
    search_release(queue);
}

static void solve(TabletopSearch *search) {
    Queue *queue = (Queue *)search;
    if (queue_map_board(queue))
        while (queue_advance(queue)) continue;
}

static void *prepare(const boggle_lexicon *lexicon) {
    return queue_new(lexicon, sizeof(Queue));
}

static boggle_outcome score(void *queue, boggle_tabletop_job *job) {
    return search_each(queue, job, solve);
}

const boggle_tabletop_solver TWIN(tabletop_queue) = {
    .name = "queue",
    .idea = "the same states breadth first, with no branch to mispredict",
    .complexity = "O(cells * 7^length)",
    .step = "a path that spells a prefix",
    .max_length = RECURSION_LIMIT,
    .prepare = prepare,
    .score = score,
    .release = queue_release,
};
