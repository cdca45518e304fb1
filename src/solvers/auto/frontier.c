/* The frontier is a list while it is thin, and a bitset while it is not.
 *
 * Invariant: both forms hold the same cells, so a switch never changes an answer.
 * Cost: a list is kept only while it is cheaper than a dense advance. */
#include "frontier.h"

#include "costs.h"
#include "internal.h"

#include <string.h>

enum {
    MEDIUM_BOARD = 100, /* vectors, up to which it costs much to learn that a letter is common */
    COPY_PAYS_FROM = 8, /* letters still to do, in all, that repay copying the board for a list */
    SHORT_LIST = 8,     /* cells, which cost next to nothing */
};

/* The longest list that is cheaper to advance than the bits. */
static size_t steady_limit(size_t vectors) {
    return vectors / CELL_COST + 2;
}

/* The first letter's list may be longer, since the second letter usually thins it out. */
static size_t start_limit(size_t vectors) {
    return 4 * vectors / CELL_COST + 4;
}

uint64_t frontier_memory(int rows, int cols) {
    return dense_memory(rows, cols) +
           sparse_memory(rows, cols, start_limit(vectors_of(rows, cols)));
}

/* ---- Switching ---- */

static void list_to_bits(const Sparse *sparse, Dense *dense) {
    memset(dense->sets, 0, dense->size);
    for (size_t i = 0; i < sparse->count; i++) {
        size_t y = sparse->live[i] / sparse->stride - 1, x = sparse->live[i] % sparse->stride - 1;
        dense->sets[y % dense->fold.height * dense->fold.stride + x] |=
            (uint8_t)(1U << y / dense->fold.height);
    }
    dense->live = dense->sets;
}

/* Byte i is bits 8i to 8i + 7 on any machine. Compilers make one load of this. */
BOGGLE_INLINE uint64_t eight_at(const uint8_t *b) {
    return b[0] | (uint64_t)b[1] << 8 | (uint64_t)b[2] << 16 | (uint64_t)b[3] << 24 |
           (uint64_t)b[4] << 32 | (uint64_t)b[5] << 40 | (uint64_t)b[6] << 48 |
           (uint64_t)b[7] << 56;
}

/* Gives up, and returns false, if the list would be too long. */
static bool bits_to_list(const Dense *dense, Sparse *sparse, size_t limit) {
    static const uint8_t zeros[32]; /* most of the set is empty, and is passed over this fast */
    Fold fold = dense->fold;
    size_t count = 0;
    for (size_t at = 0, size = dense->size; at < size; at += sizeof(uint64_t)) {
        while (at + sizeof zeros < size && memcmp(dense->live + at, zeros, sizeof zeros) == 0)
            at += sizeof zeros;
        for (uint64_t bits = eight_at(dense->live + at); bits; bits &= bits - 1) {
            if (count == limit) return false;
            size_t y = lowest_bit(bits) % 8 * fold.height + at / fold.stride;
            size_t x = at % fold.stride + lowest_bit(bits) / 8;
            sparse->lists[0][count++] = (uint32_t)((y + 1) * sparse->stride + x + 1);
        }
    }
    sparse->live = sparse->lists[0];
    sparse->count = count;
    return true;
}

/* Whether the letters that are left repay the making of a list. */
static bool list_would_pay(const Frontier *frontier, const boggle_words *words) {
    size_t vectors = frontier->vectors, letters = (size_t)(frontier->end - frontier->rest);
    return letters * vectors > letters * LIST_COST + 2 * vectors + SWITCH_COST &&
           (frontier->sparse->is_framed ||
            words->letters + words->start[words->count] - frontier->rest > COPY_PAYS_FROM);
}

/* ---- Following a word ---- */

/* On a medium board, a letter is taken to be common once the first two were. */
static bool start_list(const Frontier *frontier, char letter) {
    Sparse *sparse = frontier->sparse;
    bool several = sparse->listed & (sparse->listed - 1);
    bool all_common = several && sparse->crowded == sparse->listed;
    return !(all_common && frontier->vectors <= MEDIUM_BOARD) && sparse_start(sparse, letter);
}

bool frontier_start(Frontier *frontier, const boggle_board *board, const char *word,
                    size_t length) {
    if (!frontier->dense) frontier->dense = dense_new(board);
    if (!frontier->sparse) frontier->sparse = sparse_new(board, start_limit(frontier->vectors));
    if (!frontier->dense || !frontier->sparse) return false;
    frontier->is_listed =
        length * frontier->vectors >= SWITCH_COST && start_list(frontier, word[0]);
    frontier->dense->live = NULL; /* the first letter's bits may never be wanted */
    frontier->rest = word + 1;
    frontier->end = word + length;
    frontier->spent = frontier->wait = 0;
    frontier->next_wait = 1;
    return true;
}

/* Each of these two follows a letter or more, and returns whether any cell is left. */
static bool advance_list(Frontier *frontier, boggle_job *job) {
    Sparse *sparse = frontier->sparse;
    size_t limit = steady_limit(frontier->vectors);
    frontier->spent += sparse->count * CELL_COST;
    frontier->rest =
        sparse_follow(sparse, job, frontier->rest, limit < SHORT_LIST ? limit : SHORT_LIST);
    frontier->is_listed = frontier->rest == frontier->end || sparse->count <= limit;
    if (!frontier->is_listed) list_to_bits(sparse, frontier->dense);
    return sparse->count > 0;
}

static bool advance_bits(Frontier *frontier, boggle_job *job) {
    Dense *dense = frontier->dense;
    size_t live_tiles = dense_advance(dense, job, *frontier->rest++);
    size_t limit = steady_limit(frontier->vectors);
    frontier->spent += frontier->vectors;
    if (live_tiles == 0) return false;
    if (frontier->wait > 0) {
        frontier->wait--;
    } else if (list_would_pay(frontier, job->words) && 2 * live_tiles <= limit) {
        frontier->is_listed = bits_to_list(dense, frontier->sparse, limit);
        frontier->wait = frontier->next_wait;
        frontier->next_wait *= 2;
    }
    return true;
}

WordStatus frontier_run(Frontier *frontier, boggle_job *job, size_t budget) {
    bool is_alive = frontier->is_listed
                        ? frontier->sparse->count > 0
                        : frontier->dense->live || dense_start(frontier->dense, frontier->rest[-1]);
    for (size_t before = frontier->spent; is_alive && frontier->rest < frontier->end;) {
        if (frontier->spent - before >= budget) return OPEN;
        is_alive = frontier->is_listed ? advance_list(frontier, job) : advance_bits(frontier, job);
    }
    return is_alive ? YES : NO;
}
