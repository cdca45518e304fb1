/* The queue in AVX2, for a board of up to 32 cells: a level of the trie at a time, in four passes.
 *
 *     fetch_nodes   reads the node of each state
 *     split         eight states at a time: sets aside the words, and keeps the states that have a
 *                   tile beside them to go on with, which is about half
 *     find_moves    a state at a time, a lane for each neighbour: which moves are open?
 *     take_moves    a state at a time: packs the open moves into the next level
 *
 * No branch depends on a letter. One loop could do all four, but its chain of loads and shuffles
 * is so long that fewer states would be under way at once.
 *
 * A state is a path. It is kept as two numbers of 32 bits:
 *
 *     used     a bit for each cell of the path
 *     place    |          node: 24 bits          | cell: 8 bits |
 *
 * Once a node has been read, its base takes its place. The child for a tile is base + tile, so a
 * move is then one addition: of tile << CELL_BITS, and of the new cell less the old. */
#include "boggle.h"
#include "internal.h"
#include "moves.h"
#include "queue.h"
#include "tabletop/lexicon.h"
#include "tabletop/search.h"
#include "tabletop/trie.h"
#include "twin.h"
#include "vector/vector.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef BOGGLE_HAS_AVX2
#include <immintrin.h>
#include <stdlib.h>
#include <string.h>

#define TARGET __attribute__((target("avx2,bmi,bmi2,popcnt")))
#define OPERATION TARGET BOGGLE_INLINE

enum {
    LANES = 8, /* numbers of 32 bits in a vector */
    LANE_SETS = 1 << LANES,
    TOP_BIT = 31,    /* of a lane: the bit that top_bits reads */
    CELL_BITS = 8,   /* so that the cell is the first byte of a place */
    MOST_CELLS = 32, /* the bits of `used` */
    MOST_NODES = 1 << (32 - CELL_BITS),
    MOST_STATES = 1 << 15,   /* on one board; past that, the plain queue takes over */
    ROOM = MOST_STATES + 80, /* for whole vectors, and so that the arrays differ in cache set */
    NO_CELL = 0x80,          /* a byte shuffle gives 0, which is no tile, for this index */
};

_Static_assert((int)MOVES == (int)LANES, "each neighbour of a cell has a lane");
_Static_assert(sizeof(Node) == sizeof(uint64_t),
               "a node is read as one number, with its tiles low");

struct VectorQueue {
    /* For each set of lanes: controls that move them to the front, as 32 or as 16 bits. */
    _Alignas(64) uint32_t pack[LANE_SETS][LANES];
    uint8_t pack_and_widen[LANE_SETS][sizeof(__m256i)];
    /* For each cell and each neighbour: the shifts that bring the bit of that cell and of its tile
     * to the top, and what a move there adds to a place. */
    uint32_t cell_shift[MOST_CELLS][MOVES], tile_shift[MOST_CELLS][MOVES];
    int16_t move_offset[MOST_CELLS][MOVES];
    uint8_t neighbour[MOST_CELLS][MOVES];
    uint64_t node_mask[MOST_CELLS]; /* masks a node down to the tiles beside the cell */

    uint32_t place[MOVES * ROOM], used[MOVES * ROOM]; /* the level */
    uint64_t node[ROOM];
    uint32_t live_tiles[ROOM], live_place[ROOM], live_used[ROOM]; /* a place here has the base */
    uint32_t words[ROOM];
    uint8_t open[ROOM];
    int rows, cols;
};

OPERATION __m256i load(const void *from) {
    return _mm256_loadu_si256(from);
}

OPERATION void store(void *to, __m256i a) {
    _mm256_storeu_si256(to, a);
}

OPERATION __m256i splat(uint32_t number) {
    return _mm256_set1_epi32((int)number);
}

OPERATION size_t cell_of(const uint32_t *place) {
    return *(const uint8_t *)place;
}

/* A set of lanes: those whose top bit is set. */
OPERATION size_t top_bits(__m256i a) {
    return (unsigned)_mm256_movemask_ps(_mm256_castsi256_ps(a));
}

OPERATION size_t count_of(size_t lanes) {
    return (size_t)__builtin_popcountll(lanes);
}

VectorQueue *vector_queue_new(void) {
    if (vector_path()->width < sizeof(__m256i)) return NULL;
    VectorQueue *queue = aligned_alloc(_Alignof(VectorQueue), sizeof *queue);
    if (!queue) return NULL;
    memset(queue, 0, offsetof(VectorQueue, place));
    queue->rows = queue->cols = 0;
    for (size_t lanes = 0; lanes < LANE_SETS; lanes++)
        for (uint32_t lane = 0, to = 0; lane < LANES; lane++) {
            /* Takes bytes 2 * lane and 2 * lane + 1, and then two zeros. */
            uint32_t bytes = 0x80800100 + 0x0202 * lane;
            queue->pack[lanes][to] = lane;
            memcpy(queue->pack_and_widen[lanes] + sizeof bytes * to, &bytes, sizeof bytes);
            to += lanes >> lane & 1;
        }
    return queue;
}

static void map_shape(VectorQueue *queue, const boggle_board *board) {
    queue->rows = board->rows;
    queue->cols = board->cols;
    for (int cell = 0; cell < board->rows * board->cols; cell++)
        for (int move = 0; move < MOVES; move++) {
            int y = cell / board->cols + MOVE_Y[move], x = cell % board->cols + MOVE_X[move];
            uint8_t to = (uint8_t)(on_board(board, y, x) ? y * board->cols + x : NO_CELL);
            queue->neighbour[cell][move] = to;
            queue->cell_shift[cell][move] = (uint32_t)TOP_BIT - to;
        }
}

/* Fills the tables that depend on the letters, and the first level. Returns the size of that. */
OPERATION size_t map_board(VectorQueue *queue, const boggle_board *board, Node root) {
    size_t cells = cell_count(board), count = 0;
    Tile tiles[MOST_CELLS] = {0};
    for (size_t cell = 0; cell < cells; cell++) tiles[cell] = tile_of(board->cells[cell]);
    __m128i low = _mm_loadu_si128((void *)tiles), high = _mm_loadu_si128((void *)(tiles + 16));
    for (uint32_t cell = 0; cell < cells; cell++) {
        __m128i to = _mm_loadl_epi64((void *)queue->neighbour[cell]);
        /* The tiles of the neighbours. Bit 4 of a cell, moved to the top, picks the half. */
        __m128i beside = _mm_blendv_epi8(_mm_shuffle_epi8(low, to), _mm_shuffle_epi8(high, to),
                                         _mm_slli_epi16(to, 3));
        _mm_storeu_si128((void *)queue->move_offset[cell],
                         _mm_sub_epi16(_mm_unpacklo_epi8(to, beside), _mm_set1_epi16((short)cell)));
        __m256i wide = _mm256_cvtepu8_epi32(beside), bits = _mm256_sllv_epi32(splat(1), wide);
        store(queue->tile_shift[cell], wide ^ splat(TOP_BIT));
        /* ORs the eight lanes together. */
        __m128i all = _mm256_castsi256_si128(bits) | _mm256_extracti128_si256(bits, 1);
        all |= _mm_shuffle_epi32(all, _MM_SHUFFLE(1, 0, 3, 2));
        all |= _mm_shuffle_epi32(all, _MM_SHUFFLE(2, 3, 0, 1));
        queue->node_mask[cell] = (uint32_t)_mm_cvtsi128_si32(all) | ~(uint64_t)ALL_TILES;
        queue->place[count] = (root.base + tiles[cell]) << CELL_BITS | cell;
        queue->used[count] = 0;
        count += node_has(root, tiles[cell]);
    }
    return count;
}

/* Plain loads are quicker than AMD's gather, and leave the vector units free. */
OPERATION void fetch_nodes(VectorQueue *queue, const Node *nodes, size_t count) {
    /* The spare lanes of the last vector get an empty node. */
    store(queue->place + count, splat(TRIE_NOWHERE << CELL_BITS));
    for (size_t first = 0; first < count; first += LANES)
#pragma GCC unroll 8
        for (size_t i = first; i < first + LANES; i++) {
            uint64_t node = 0;
            memcpy(&node, &nodes[queue->place[i] >> CELL_BITS], sizeof node);
            node &= queue->node_mask[cell_of(&queue->place[i])];
            __asm__("" : "+r"(node)); /* or the compiler makes a gather of it */
            queue->node[i] = node;
        }
}

/* Nodes 0, 1, 4 and 5: a shuffle stays within each half of a vector, so this keeps the order. */
OPERATION __m256 two_pairs(const uint64_t *nodes) {
    return _mm256_castsi256_ps(
        _mm256_inserti128_si256(_mm256_castsi128_si256(_mm_loadu_si128((const void *)nodes)),
                                _mm_loadu_si128((const void *)(nodes + 4)), 1));
}

/* Returns the number of live states. */
OPERATION size_t split(VectorQueue *queue, size_t count, size_t *word_count) {
    size_t live = 0;
    for (size_t i = 0; i < count; i += LANES) {
        __m256 a = two_pairs(queue->node + i), b = two_pairs(queue->node + i + 2);
        __m256i tiles = _mm256_castps_si256(_mm256_shuffle_ps(a, b, _MM_SHUFFLE(2, 0, 2, 0)));
        __m256i base = _mm256_castps_si256(_mm256_shuffle_ps(a, b, _MM_SHUFFLE(3, 1, 3, 1)));
        __m256i place = load(queue->place + i), cell = place & splat((1U << CELL_BITS) - 1);
        __m256i used = load(queue->used + i) | _mm256_sllv_epi32(splat(1), cell);

        size_t lanes = top_bits(_mm256_cmpgt_epi32(tiles & splat(ALL_TILES), splat(0)));
        __m256i pack = load(queue->pack[lanes]);
        store(queue->live_tiles + live, _mm256_permutevar8x32_epi32(tiles, pack));
        store(queue->live_used + live, _mm256_permutevar8x32_epi32(used, pack));
        store(queue->live_place + live,
              _mm256_permutevar8x32_epi32(_mm256_slli_epi32(base, CELL_BITS) | cell, pack));
        live += count_of(lanes);

        lanes = top_bits(_mm256_slli_epi32(tiles, TOP_BIT - NODE_IS_WORD));
        store(queue->words + *word_count,
              _mm256_permutevar8x32_epi32(_mm256_srli_epi32(place, CELL_BITS),
                                          load(queue->pack[lanes])));
        *word_count += count_of(lanes);
    }
    return live;
}

/* A move is open if its tile may follow and its cell is not used. */
OPERATION void find_moves(VectorQueue *queue, size_t live) {
#pragma GCC unroll 2
    for (size_t i = 0; i < live; i++) {
        size_t cell = cell_of(&queue->live_place[i]);
        __m256i used = _mm256_sllv_epi32(splat(queue->live_used[i]), load(queue->cell_shift[cell]));
        __m256i follows =
            _mm256_sllv_epi32(splat(queue->live_tiles[i]), load(queue->tile_shift[cell]));
        queue->open[i] = (uint8_t)top_bits(_mm256_andnot_si256(used, follows));
    }
}

/* Returns the size of the next level. */
OPERATION size_t take_moves(VectorQueue *queue, size_t live) {
    size_t count = 0;
#pragma GCC unroll 2
    for (size_t i = 0; i < live; i++) {
        size_t cell = cell_of(&queue->live_place[i]), lanes = queue->open[i];
        __m256i moves =
            _mm256_broadcastsi128_si256(_mm_loadu_si128((void *)queue->move_offset[cell]));
        moves = _mm256_shuffle_epi8(moves, load(queue->pack_and_widen[lanes]));
        store(queue->place + count, _mm256_add_epi32(splat(queue->live_place[i]), moves));
        store(queue->used + count, splat(queue->live_used[i]));
        count += count_of(lanes);
    }
    return count;
}

TARGET bool vector_queue_solve(VectorQueue *queue, TabletopSearch *search) {
    const boggle_board *board = search->board;
    const Node *nodes = search->trie.nodes;
    if (cell_count(board) > MOST_CELLS || search->trie.size > MOST_NODES) return false;
    if (board->rows != queue->rows || board->cols != queue->cols) map_shape(queue, board);
    size_t states = 0, word_count = 0;
    for (size_t count = map_board(queue, board, nodes[TRIE_ROOT]); count > 0;) {
        if ((states += count) > MOST_STATES || !search_goes_on(search, count)) return false;
        COUNT_STEPS(search->job, count);
        fetch_nodes(queue, nodes, count);
        size_t live = split(queue, count, &word_count);
        find_moves(queue, live);
        count = take_moves(queue, live);
    }
    search_found(search, queue->words, word_count);
    return true;
}

#else

VectorQueue *vector_queue_new(void) {
    return NULL;
}

bool vector_queue_solve(VectorQueue *queue, TabletopSearch *search) {
    (void)queue, (void)search;
    return false;
}

#endif
