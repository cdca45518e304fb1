/* The queue in AVX2, for a board of up to 32 cells. A lane of a vector is a path, and its 32 bits
 * can be a set of cells: cell (y, x) is bit y * cols + x. The paths of one length go through three
 * passes, eight at a time:
 *
 *     find_moves   a new path reads its node: to which cells may it go on?
 *     sort_paths   a new path that can go on starts to wait, and one that is a word is noted
 *     take_moves   a waiting path takes its first open move, and waits again if it has more
 *
 * Only the lengths of the loops depend on the letters. One loop could do all three, but its chain
 * of loads and shuffles is so long that fewer paths would be under way at once. Invariant: each
 * path that spells a prefix has been entered, or continues exactly one new path or one open move of
 * a waiting path. */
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

#include "vector/load_up_to_32.h"

enum {
    LANES = 8, /* numbers of 32 bits in a vector */
    ALL_LANES = (1 << LANES) - 1,
    TOP_BIT = 31,    /* of a lane: the bit that top_bits reads */
    MOST_CELLS = 32, /* the bits of a lane */
    GROUP = 3,       /* tiles that are looked up at once, since three bits choose a lane */
    GROUPS = TILE_LIMIT / GROUP,
    SHORT_QUEUE = 2 * LANES, /* paths: see take_moves */
    MOST_STATES = 1 << 15,   /* on one board; past that, the plain queue takes over */
    /* For the moves of a short queue and whole vectors, and so that arrays differ in cache set. */
    ROOM = MOST_STATES + SHORT_QUEUE * MOVES + 2 * LANES,
};

_Static_assert(TILE_LIMIT % GROUP == 0, "the groups are exactly the tiles of a node");
_Static_assert(sizeof(Node) == sizeof(uint64_t), "a node is read as one number, tiles first");

typedef uint32_t Eight __attribute__((vector_size(32)));

struct VectorQueue {
    Eight pack[ALL_LANES + 1]; /* for each set of lanes, the choice that moves them to the front */

    /* The board. Lane 5 (binary 101) of cells_for[g] has the cells of tiles 3g and 3g + 2. */
    Eight cells_for[GROUPS];
    __m256i first_tiles, last_tiles; /* of sixteen cells each, in both halves of the vector */
    Eight inner, cols;               /* `inner` is the cells of every column but the first */

    /* The waiting paths. There is room for each to join again at the end. */
    struct {
        uint32_t base[2 * ROOM], used[2 * ROOM], open[2 * ROOM];
    } waiting;
    /* The new paths. take_moves fills the first three arrays, and find_moves the others. */
    struct {
        uint32_t node[ROOM], used[ROOM], last_cell[ROOM], tiles[ROOM], base[ROOM], open[ROOM];
    } entered;
    uint32_t words[ROOM];
};

OPERATION Eight load(const uint32_t *from) {
    return (Eight)_mm256_loadu_si256((const void *)from);
}

OPERATION void store(uint32_t *to, Eight a) {
    _mm256_storeu_si256((void *)to, (__m256i)a);
}

OPERATION Eight splat(uint32_t number) {
    return (Eight)_mm256_set1_epi32((int)number);
}

/* Each lane gets the lane of `a` that the low three bits of its `choice` name. */
OPERATION Eight choose(Eight a, Eight choice) {
    return (Eight)_mm256_permutevar8x32_epi32((__m256i)a, (__m256i)choice);
}

/* A set of lanes: those whose top bit is set. */
OPERATION size_t top_bits(Eight a) {
    return (unsigned)_mm256_movemask_ps((__m256)a);
}

OPERATION size_t nonzero_lanes(Eight a) {
    return top_bits((Eight)(a == 0)) ^ ALL_LANES;
}

OPERATION size_t count_of(size_t lanes) {
    return (size_t)__builtin_popcountll(lanes);
}

VectorQueue *vector_queue_new(void) {
    if (vector_path()->width < sizeof(__m256i)) return NULL;
    VectorQueue *queue = aligned_alloc(sizeof(Eight), sizeof *queue);
    if (!queue) return NULL;
    memset(queue->pack, 0, sizeof queue->pack);
    for (size_t lanes = 0; lanes <= ALL_LANES; lanes++)
        for (uint32_t lane = 0, to = 0; lane < LANES; lane++) {
            queue->pack[lanes][to] = lane;
            to += lanes >> lane & 1;
        }
    return queue;
}

/* ---- The board ---- */

/* In each lane, the cells that hold its tile: those that agree with it in each of the five bits. */
OPERATION Eight cells_holding(__m256i tiles, Eight tile) {
    Eight cells = splat(UINT32_MAX);
#pragma GCC unroll 5
    for (int bit = 0; bit < 5; bit++) {
        uint32_t with_bit = (uint32_t)_mm256_movemask_epi8(_mm256_slli_epi16(tiles, 7 - bit));
        cells &= with_bit ^ ((tile >> bit & 1) - 1);
    }
    return cells;
}

OPERATION void map_board(VectorQueue *queue, const boggle_board *board) {
    const Eight lane = {0, 1, 2, 3, 4, 5, 6, 7};
    __m256i tiles = load_up_to_32(board->cells, cell_count(board)) & _mm256_set1_epi8(31);
    float cells_of[4 * LANES]; /* AVX loads one number into every lane only as a float */
#pragma GCC unroll 4
    for (uint32_t first = 0; first < TILE_LIMIT; first += LANES)
        _mm256_storeu_ps(cells_of + first, (__m256)cells_holding(tiles, lane + first));
    for (int g = 0; g < GROUPS; g++) {
        Eight cells = {0};
        for (int bit = 0; bit < GROUP; bit++)
            cells |= (Eight)_mm256_broadcast_ss(&cells_of[GROUP * g + bit]) & -(lane >> bit & 1);
        queue->cells_for[g] = cells;
    }
    queue->first_tiles = _mm256_permute2x128_si256(tiles, tiles, 0x00);
    queue->last_tiles = _mm256_permute2x128_si256(tiles, tiles, 0x11);
    uint32_t first_column = 0;
    for (int cell = 0; cell < MOST_CELLS; cell += board->cols) first_column |= 1U << cell;
    queue->inner = splat(~first_column);
    queue->cols = splat((uint32_t)board->cols);
}

/* The tile on one cell. As a float, bit n has the exponent 127 + n. A byte shuffle looks up 16
 * entries by the low four bits, and gives 0 where the top bit is set. */
OPERATION Eight tile_on(const VectorQueue *queue, Eight cell) {
    Eight exponent = (Eight)_mm256_cvtepi32_ps((__m256i)cell) >> 23;
    __m256i first = _mm256_add_epi8((__m256i)exponent, (__m256i)splat(0x808080F1)); /* n + 0x70 */
    __m256i last = _mm256_add_epi8((__m256i)exponent, (__m256i)splat(0x80808071));  /* n - 16 */
    return (Eight)(_mm256_shuffle_epi8(queue->first_tiles, first) |
                   _mm256_shuffle_epi8(queue->last_tiles, last));
}

/* The cells that hold any of a node's tiles. */
OPERATION Eight cells_with(const VectorQueue *queue, Eight tiles) {
    Eight cells = {0};
#pragma GCC unroll 9
    for (int g = 0; g < GROUPS; g++) cells |= choose(queue->cells_for[g], tiles >> GROUP * g);
    return cells;
}

/* A cell and its neighbours. These shifts, unlike those of C, are defined for 32 columns. */
OPERATION Eight around(const VectorQueue *queue, Eight cell) {
    Eight row = cell | (cell & queue->inner) >> 1 | (cell << 1 & queue->inner);
    return row | (Eight)_mm256_sllv_epi32((__m256i)row, (__m256i)queue->cols) |
           (Eight)_mm256_srlv_epi32((__m256i)row, (__m256i)queue->cols);
}

/* ---- The passes ---- */

/* Makes a new path of each cell. Returns how many of them spell a prefix. */
OPERATION size_t start_paths(VectorQueue *queue, size_t cells, Node root) {
    size_t prefixes = 0;
    Eight cell = {1, 2, 4, 8, 16, 32, 64, 128};
    for (size_t i = 0; i < cells; i += LANES) {
        Eight tile = tile_on(queue, cell), follows = -(root.tiles >> tile & 1);
        store(queue->entered.node + i, (follows & (root.base + tile)) | (~follows & TRIE_NOWHERE));
        store(queue->entered.used + i, cell);
        store(queue->entered.last_cell + i, cell);
        prefixes += count_of(top_bits(follows));
        cell <<= LANES;
    }
    return prefixes;
}

/* Those of eight paths that have an open move wait from `end` on. Returns the new end. */
OPERATION size_t add_waiting(VectorQueue *queue, size_t end, Eight base, Eight used, Eight open) {
    size_t lanes = nonzero_lanes(open);
    Eight pack = queue->pack[lanes];
    store(queue->waiting.base + end, choose(base, pack));
    store(queue->waiting.used + end, choose(used, pack));
    store(queue->waiting.open + end, choose(open, pack));
    return end + count_of(lanes);
}

/* Moves eight paths on to these cells, which makes new paths i to i + 7. */
OPERATION void enter(VectorQueue *queue, size_t i, Eight base, Eight used, Eight cell) {
    store(queue->entered.node + i, base + tile_on(queue, cell));
    store(queue->entered.used + i, used | cell);
    store(queue->entered.last_cell + i, cell);
}

/* Eight waiting paths take one move each. Returns as add_waiting does. */
OPERATION size_t take_one_move(VectorQueue *queue, const Node *nodes, size_t i, size_t end) {
    Eight base = load(queue->waiting.base + i), used = load(queue->waiting.used + i);
    Eight open = load(queue->waiting.open + i), others = open & (open - 1);
    enter(queue, i, base, used, open ^ others);
    end = add_waiting(queue, end, base, used, others);
    /* Most of these nodes are not in the first-level cache, so they are asked for early. Without
     * `volatile`, compilers take each index out of the vector, which is slower than a load. */
    const volatile uint32_t *node = queue->entered.node + i;
#pragma GCC unroll 8
    for (size_t lane = 0; lane < LANES; lane++) __builtin_prefetch(nodes + node[lane]);
    return end;
}

/* Up to eight waiting paths take all their moves. Returns the number of new paths, in all. */
OPERATION size_t take_all_moves(VectorQueue *queue, size_t i, size_t end, size_t count) {
    Eight base = load(queue->waiting.base + i), used = load(queue->waiting.used + i);
    Eight open = load(queue->waiting.open + i);
    size_t lanes = end - i < LANES ? (1U << (end - i)) - 1 : ALL_LANES;
    do {
        Eight pack = queue->pack[lanes], others = open & (open - 1);
        enter(queue, count, choose(base, pack), choose(used, pack), choose(open ^ others, pack));
        count += count_of(lanes);
        open = others;
        lanes &= nonzero_lanes(open);
    } while (lanes);
    return count;
}

/* Taking one move at a time keeps every lane busy. But in a short queue, each vector would have to
 * wait for the stores of the one before. Returns the number of new paths. */
OPERATION size_t take_moves(VectorQueue *queue, const Node *nodes, size_t waiting) {
    size_t i = 0;
    for (; waiting - i > SHORT_QUEUE; i += LANES) {
        if (i > MOST_STATES) return i;
        waiting = take_one_move(queue, nodes, i, waiting);
    }
    size_t count = i;
    for (; i < waiting; i += LANES) count = take_all_moves(queue, i, waiting, count);
    return count;
}

OPERATION __m128 two_nodes(const Node *nodes, const uint32_t at[2]) {
    __m128 first = (__m128)_mm_loadl_epi64((const void *)(nodes + at[0]));
    return _mm_loadh_pi(first, (const void *)(nodes + at[1]));
}

/* Plain loads are quicker than AMD's gather. A shuffle stays within each half of a vector, so the
 * nodes are loaded in the order that it undoes. */
OPERATION void find_moves(VectorQueue *queue, const Node *nodes, size_t count) {
    store(queue->entered.node + count, splat(TRIE_NOWHERE)); /* for the last vector's spare lanes */
    for (size_t i = 0; i < count; i += LANES) {
        const uint32_t *at = queue->entered.node + i;
        __m256 a = _mm256_set_m128(two_nodes(nodes, at + 4), two_nodes(nodes, at));
        __m256 b = _mm256_set_m128(two_nodes(nodes, at + 6), two_nodes(nodes, at + 2));
        Eight tiles = (Eight)_mm256_shuffle_ps(a, b, _MM_SHUFFLE(2, 0, 2, 0));
        Eight unused =
            around(queue, load(queue->entered.last_cell + i)) & ~load(queue->entered.used + i);
        store(queue->entered.tiles + i, tiles);
        store(queue->entered.base + i, (Eight)_mm256_shuffle_ps(a, b, _MM_SHUFFLE(3, 1, 3, 1)));
        store(queue->entered.open + i, cells_with(queue, tiles) & unused);
    }
}

/* Returns the number of waiting paths. */
OPERATION size_t sort_paths(VectorQueue *queue, size_t count, size_t *words) {
    size_t waiting = 0;
    for (size_t i = 0; i < count; i += LANES) {
        waiting = add_waiting(queue, waiting, load(queue->entered.base + i),
                              load(queue->entered.used + i), load(queue->entered.open + i));
        size_t lanes = top_bits(load(queue->entered.tiles + i) << (TOP_BIT - NODE_IS_WORD));
        store(queue->words + *words, choose(load(queue->entered.node + i), queue->pack[lanes]));
        *words += count_of(lanes);
    }
    return waiting;
}

TARGET bool vector_queue_solve(VectorQueue *queue, TabletopSearch *search) {
    const boggle_board *board = search->board;
    const Node *nodes = search->trie.nodes;
    if (cell_count(board) > MOST_CELLS) return false;
    map_board(queue, board);
    size_t count = cell_count(board), words = 0;
    size_t states = start_paths(queue, count, nodes[TRIE_ROOT]);
    COUNT_STEPS(search->job, states);
    for (;;) {
        find_moves(queue, nodes, count);
        size_t waiting = sort_paths(queue, count, &words);
        if (waiting == 0) break;
        count = take_moves(queue, nodes, waiting);
        if ((states += count) > MOST_STATES || !search_goes_on(search, count)) return false;
        COUNT_STEPS(search->job, count);
    }
    search_found(search, queue->words, words);
    return true;
}

#else

VectorQueue *vector_queue_new(void) {
    return NULL;
}

bool vector_queue_solve(VectorQueue *queue, TabletopSearch *search) {
    (void)queue;
    (void)search;
    return false;
}

#endif
