/* auto on a large board: a frontier that is a list while it is thin and a bitset while it is not.
 *
 * Invariant: both forms hold the same cells, so a switch never changes an answer.
 * Cost: a list is kept only while it is cheaper than a dense advance, and the probe has a budget of
 * a few dense advances, so a word costs at most a constant times what simd pays. */
#include "hybrid.h"

#include <stdlib.h>
#include <string.h>

enum {
    LIST_PAYS_FROM = 8,   /* letters still to do, in all, that repay copying the board for a list */
    PROBE_MAX_LENGTH = 8, /* longer words are seldom met by chance */
    PROBE_MIN_TILES = 8,
    LOOKS_A_TILE = 8,
};

static size_t tiles_of(int rows, int cols) {
    size_t width = vector_path()->width, tile_rows = 8 * (size_t)FOLD_TILE_ROWS;
    return ((size_t)cols / width + 1) * (((size_t)rows + tile_rows - 1) / tile_rows);
}

/* The longest list worth advancing. */
static size_t list_limit(size_t tiles) {
    return tiles + 1;
}

uint64_t hybrid_memory(int rows, int cols) {
    return dense_memory(rows, cols) + sparse_memory(rows, cols, list_limit(tiles_of(rows, cols)));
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

/* Gives up, and returns false, if the list would be too long. */
static bool bits_to_list(const Dense *dense, Sparse *sparse) {
    Fold fold = dense->fold;
    size_t count = 0;
    for (size_t at = 0; at < dense->size; at += sizeof(uint64_t)) {
        uint64_t eight = 0;
        memcpy(&eight, dense->live + at, sizeof eight);
        if (!eight) continue;
        size_t row = at / fold.stride, column = at % fold.stride;
        for (size_t i = 0; i < sizeof eight; i++)
            for (unsigned strips = dense->live[at + i]; strips; strips &= strips - 1) {
                if (count == sparse->limit) return false;
                size_t y = lowest_bit(strips) * fold.height + row;
                sparse->lists[0][count++] = (uint32_t)((y + 1) * sparse->stride + column + i + 1);
            }
    }
    sparse->live = sparse->lists[0];
    sparse->count = count;
    return true;
}

static bool follow(Hybrid *hybrid, boggle_job *job, const char *word, const char *end) {
    Dense *dense = hybrid->dense;
    Sparse *sparse = hybrid->sparse;
    const char *list_end = job->words->letters + job->words->start[job->words->count];
    bool listed = sparse_start(sparse, *word);
    if (!listed && !dense_start(dense, *word)) return false;
    size_t patience = 1; /* doubles after each switch, so that they cannot come to dominate */
    const char *next_switch = ++word;
    for (;;) {
        if (listed) {
            word = sparse_follow(sparse, job, word);
            if (word == end || sparse->count == 0) return sparse->count > 0;
            list_to_bits(sparse, dense);
            listed = false;
        }
        if (word == end) return true;
        size_t live_tiles = dense_advance(dense, job, *word++);
        if (live_tiles == 0) return false;
        bool thin = 2 * live_tiles <= hybrid->tiles + 1;
        bool pays = end - word > 2 && (sparse->is_framed || list_end - word > LIST_PAYS_FROM);
        if (thin && pays && word >= next_switch) {
            listed = bits_to_list(dense, sparse);
            patience *= 2;
            next_switch = patience < (size_t)(end - word) ? word + patience : end;
        }
    }
}

/* ---- Probing: a short word is often all over a large board, and depth-first meets it early ----
 */

static bool probe_from(boggle_job *job, int y, int x, const char *word, ptrdiff_t *looks) {
    if (!*word) return true;
    if ((*looks -= MOVES) < 0) return false;
    COUNT_STEPS(job, 1);
    for (int move = 0; move < MOVES; move++) {
        int to_y = y + MOVE_Y[move], to_x = x + MOVE_X[move];
        if (on_board(job->board, to_y, to_x) && letter_at(job->board, to_y, to_x) == *word &&
            probe_from(job, to_y, to_x, word + 1, looks))
            return true;
    }
    return false;
}

/* True proves the word; false proves nothing. The budget grows while probes succeed. */
static bool probe(Hybrid *hybrid, boggle_job *job, const char *word, size_t length) {
    if (length > PROBE_MAX_LENGTH || hybrid->tiles < PROBE_MIN_TILES) return false;
    const boggle_board *board = job->board;
    size_t least = hybrid->tiles, most = hybrid->tiles * LOOKS_A_TILE * length;
    size_t budget = hybrid->probe_budget < most ? hybrid->probe_budget : most;
    ptrdiff_t looks = (ptrdiff_t)budget;
    for (int y = 0; y < board->rows && looks > 0; y++)
        for (int x = 0; x < board->cols && looks-- > 0; x++)
            if (letter_at(board, y, x) == *word && probe_from(job, y, x, word + 1, &looks)) {
                hybrid->probe_budget = 2 * budget;
                return true;
            }
    hybrid->probe_budget = budget / 2 > least ? budget / 2 : least;
    return false;
}

bool hybrid_answer(Hybrid *hybrid, boggle_job *job) {
    const boggle_board *board = job->board;
    if (!hybrid->dense) {
        hybrid->tiles = tiles_of(board->rows, board->cols);
        hybrid->probe_budget = SIZE_MAX;
        hybrid->dense = dense_new(board);
    }
    if (!hybrid->sparse) hybrid->sparse = sparse_new(board, list_limit(hybrid->tiles));
    if (!hybrid->dense || !hybrid->sparse) return false;
    for (size_t i = 0; i < job->words->count; i++) {
        const char *word = boggle_word(job->words, i);
        size_t length = boggle_word_length(job->words, i);
        job->found[i] =
            probe(hybrid, job, word, length) || follow(hybrid, job, word, word + length);
    }
    return true;
}

void hybrid_release(Hybrid *hybrid) {
    free(hybrid->dense);
    free(hybrid->sparse);
}
