/* The queue in AVX2, for a board of up to 32 cells: a level of the trie at a time, in four passes.
 *
 *     fetch    reads the node of each state
 *     sift     eight states at a time: sets aside the words, and keeps the states that have a
 *              tile beside them to go on with, which is about half
 *     test     a state at a time, a lane for each neighbour: which moves are open?
 *     emit     a state at a time: packs the open moves into the next level
 *
 * No branch depends on a letter. One loop could do all four, but its chain of loads and shuffles
 * is so long that fewer states would be under way at once.
 *
 * A state is two numbers: its used cells, and its place, which is node << 8 | cell. */
#include "queue.h"
#include "vector/vector.h"

#ifdef BOGGLE_HAS_AVX2
#include <immintrin.h>
#include <stdlib.h>
#include <string.h>

#define TARGET __attribute__((target("avx2,bmi,bmi2,popcnt")))
#define OPERATION TARGET BOGGLE_INLINE

enum {
    MOST_CELLS = 32,
    MOST_NODES = 1 << 24,
    MOST_STATES = 1 << 15,
    ROOM = MOST_STATES + 80, /* for whole vectors, and so that the arrays differ in cache set */
    NO_CELL = 0x80,
};

struct VectorQueue {
    /* For each set of lanes: controls that move them to the front, as 32 or as 16 bits. */
    _Alignas(64) uint32_t pack[256][8];
    uint8_t pack_and_widen[256][32];
    /* For each cell and each neighbour: the shifts that bring the bit of that cell and of its tile
     * to the top, and what a move there adds to a place. */
    uint32_t cell_shift[MOST_CELLS][MOVES], tile_shift[MOST_CELLS][MOVES];
    int16_t to_place[MOST_CELLS][MOVES];
    uint8_t neighbour[MOST_CELLS][MOVES];
    uint64_t reachable[MOST_CELLS]; /* masks a node down to the tiles beside the cell */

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
    for (size_t lanes = 0; lanes < 256; lanes++)
        for (uint32_t lane = 0, to = 0; lane < 8; lane++) {
            uint32_t bytes = 0x80800100 + 0x0202 * lane;
            queue->pack[lanes][to] = lane;
            memcpy(queue->pack_and_widen[lanes] + sizeof bytes * to, &bytes, sizeof bytes);
            to += lanes >> lane & 1;
        }
    return queue;
}

static void map_shape(VectorQueue *queue, const boggle_board *board) {
    queue->rows = board->rows, queue->cols = board->cols;
    for (int cell = 0; cell < board->rows * board->cols; cell++)
        for (int move = 0; move < MOVES; move++) {
            int y = cell / board->cols + MOVE_Y[move], x = cell % board->cols + MOVE_X[move];
            uint8_t to = (uint8_t)(on_board(board, y, x) ? y * board->cols + x : NO_CELL);
            queue->neighbour[cell][move] = to;
            queue->cell_shift[cell][move] = 31U - to;
        }
}

/* Also fills the first level, and returns its size. */
OPERATION size_t map_board(VectorQueue *queue, const boggle_board *board, Node root) {
    size_t cells = cell_count(board), count = 0;
    Tile tiles[MOST_CELLS] = {0};
    for (size_t cell = 0; cell < cells; cell++) tiles[cell] = tile_of(board->cells[cell]);
    __m128i low = _mm_loadu_si128((void *)tiles), high = _mm_loadu_si128((void *)(tiles + 16));
    for (uint32_t cell = 0; cell < cells; cell++) {
        __m128i to = _mm_loadl_epi64((void *)queue->neighbour[cell]);
        __m128i beside = _mm_blendv_epi8(_mm_shuffle_epi8(low, to), _mm_shuffle_epi8(high, to),
                                         _mm_slli_epi16(to, 3));
        _mm_storeu_si128((void *)queue->to_place[cell],
                         _mm_sub_epi16(_mm_unpacklo_epi8(to, beside), _mm_set1_epi16((short)cell)));
        __m256i wide = _mm256_cvtepu8_epi32(beside), bits = _mm256_sllv_epi32(splat(1), wide);
        store(queue->tile_shift[cell], wide ^ splat(31));
        __m128i all = _mm256_castsi256_si128(bits) | _mm256_extracti128_si256(bits, 1);
        all |= _mm_shuffle_epi32(all, 0x4E);
        all |= _mm_shuffle_epi32(all, 0xB1);
        queue->reachable[cell] = (uint32_t)_mm_cvtsi128_si32(all) | ~(uint64_t)ALL_TILES;
        queue->place[count] = (root.base + tiles[cell]) << 8 | cell;
        queue->used[count] = 0;
        count += node_has(root, tiles[cell]);
    }
    return count;
}

/* Plain loads are quicker than AMD's gather, and leave the vector units free. */
OPERATION void fetch(VectorQueue *queue, const Node *nodes, size_t count) {
    store(queue->place + count, splat(TRIE_NOWHERE << 8));
    for (size_t first = 0; first < count; first += 8)
#pragma GCC unroll 8
        for (size_t i = first; i < first + 8; i++) {
            uint64_t node = 0;
            memcpy(&node, &nodes[queue->place[i] >> 8], sizeof node);
            node &= queue->reachable[*(uint8_t *)&queue->place[i]];
            __asm__("" : "+r"(node)); /* or the compiler makes a gather of it */
            queue->node[i] = node;
        }
}

OPERATION __m256 two_pairs(const uint64_t *nodes) {
    return _mm256_castsi256_ps(
        _mm256_inserti128_si256(_mm256_castsi128_si256(_mm_loadu_si128((const void *)nodes)),
                                _mm_loadu_si128((const void *)(nodes + 4)), 1));
}

/* Returns the number of live states. */
OPERATION size_t sift(VectorQueue *queue, size_t count, size_t *word_count) {
    size_t live = 0;
    for (size_t i = 0; i < count; i += 8) {
        __m256 a = two_pairs(queue->node + i), b = two_pairs(queue->node + i + 2);
        __m256i tiles = _mm256_castps_si256(_mm256_shuffle_ps(a, b, 0x88));
        __m256i base = _mm256_castps_si256(_mm256_shuffle_ps(a, b, 0xDD));
        __m256i place = load(queue->place + i), cell = place & splat(0xFF);
        __m256i used = load(queue->used + i) | _mm256_sllv_epi32(splat(1), cell);

        size_t lanes = top_bits(_mm256_cmpgt_epi32(tiles & splat(ALL_TILES), splat(0)));
        __m256i pack = load(queue->pack[lanes]);
        store(queue->live_tiles + live, _mm256_permutevar8x32_epi32(tiles, pack));
        store(queue->live_used + live, _mm256_permutevar8x32_epi32(used, pack));
        store(queue->live_place + live,
              _mm256_permutevar8x32_epi32(_mm256_slli_epi32(base, 8) | cell, pack));
        live += count_of(lanes);

        lanes = top_bits(_mm256_slli_epi32(tiles, 31 - NODE_IS_WORD));
        store(queue->words + *word_count,
              _mm256_permutevar8x32_epi32(_mm256_srli_epi32(place, 8), load(queue->pack[lanes])));
        *word_count += count_of(lanes);
    }
    return live;
}

OPERATION void test(VectorQueue *queue, size_t live) {
#pragma GCC unroll 2
    for (size_t i = 0; i < live; i++) {
        size_t cell = *(uint8_t *)&queue->live_place[i];
        __m256i used = _mm256_sllv_epi32(splat(queue->live_used[i]), load(queue->cell_shift[cell]));
        __m256i follows =
            _mm256_sllv_epi32(splat(queue->live_tiles[i]), load(queue->tile_shift[cell]));
        queue->open[i] = (uint8_t)top_bits(_mm256_andnot_si256(used, follows));
    }
}

/* Returns the size of the next level. */
OPERATION size_t emit(VectorQueue *queue, size_t live) {
    size_t count = 0;
#pragma GCC unroll 2
    for (size_t i = 0; i < live; i++) {
        size_t cell = *(uint8_t *)&queue->live_place[i], lanes = queue->open[i];
        __m256i moves = _mm256_broadcastsi128_si256(_mm_loadu_si128((void *)queue->to_place[cell]));
        moves = _mm256_shuffle_epi8(moves, load(queue->pack_and_widen[lanes]));
        store(queue->place + count, _mm256_add_epi32(splat(queue->live_place[i]), moves));
        store(queue->used + count, splat(queue->live_used[i]));
        count += count_of(lanes);
    }
    return count;
}

TARGET bool vector_queue_solve(VectorQueue *queue, Search *search) {
    const boggle_board *board = search->board;
    const Node *nodes = search->trie.nodes;
    if (cell_count(board) > MOST_CELLS || search->trie.size > MOST_NODES) return false;
    if (board->rows != queue->rows || board->cols != queue->cols) map_shape(queue, board);
    size_t states = 0, word_count = 0;
    for (size_t count = map_board(queue, board, nodes[TRIE_ROOT]); count > 0;) {
        if ((states += count) > MOST_STATES || !search_goes_on(search, count)) return false;
        COUNT_STEPS(search->job, count);
        fetch(queue, nodes, count);
        size_t live = sift(queue, count, &word_count);
        test(queue, live);
        count = emit(queue, live);
    }
    search_found(search, queue->words, word_count);
    return true;
}

#else

VectorQueue *vector_queue_new(void) {
    return NULL;
}

bool vector_queue_solve(VectorQueue *queue, Search *search) {
    (void)queue, (void)search;
    return false;
}

#endif
