/* auto on a large board: a frontier that is a list while it is thin and a bitset while it is not.
 *
 * Invariant: both forms hold the same cells, so a switch never changes an answer.
 * Cost: a list is kept only while it is cheaper than a dense advance, and the probe has a budget of
 * a few dense advances, so a word costs at most a constant times what simd pays. */
#include "hybrid.h"

#include <stdlib.h>
#include <string.h>

/* Costs, in the time of one vector of a dense advance (about a nanosecond with AVX2). */
enum {
    CELL_COST = 6,    /* to advance one listed cell */
    LIST_COST = 12,   /* to advance a list at all */
    SWITCH_COST = 50, /* to make a list, besides two sweeps of the bits */
};

/* Sizes of boards, in vectors, and of words. */
enum {
    TINY_BOARD = 4,       /* on which a list never pays */
    PROBE_FROM = 64,      /* the smallest board that is worth a probe */
    PROBE_MAX_LENGTH = 8, /* longer words are seldom met by chance */
    COPY_PAYS_FROM = 8,   /* letters still to do, in all, that repay copying the board for a list */
};

static size_t vectors_of(int rows, int cols) {
    return ((size_t)cols / vector_for((size_t)cols)->width + 1) * (((size_t)rows + 7) / 8);
}

/* The longest list that is cheaper to advance than the bits. */
static size_t steady_limit(size_t vectors) {
    return vectors / CELL_COST + 2;
}

/* The first letter's list may be longer, since the second letter usually thins it out. */
static size_t start_limit(size_t vectors) {
    return 4 * vectors / CELL_COST + 4;
}

uint64_t hybrid_memory(int rows, int cols) {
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

/* Gives up, and returns false, if the list would be too long. */
static bool bits_to_list(const Dense *dense, Sparse *sparse, size_t limit) {
    Fold fold = dense->fold;
    size_t count = 0;
    for (size_t at = 0; at < dense->size; at += sizeof(uint64_t)) {
        uint64_t eight = 0;
        memcpy(&eight, dense->live + at, sizeof eight);
        if (!eight) continue;
        size_t row = at / fold.stride, column = at % fold.stride;
        for (size_t i = 0; i < sizeof eight; i++)
            for (unsigned strips = dense->live[at + i]; strips; strips &= strips - 1) {
                if (count == limit) return false;
                size_t y = lowest_bit(strips) * fold.height + row;
                sparse->lists[0][count++] = (uint32_t)((y + 1) * sparse->stride + column + i + 1);
            }
    }
    sparse->live = sparse->lists[0];
    sparse->count = count;
    return true;
}

static bool list_would_pay(const Hybrid *hybrid, const boggle_words *words, const char *rest,
                           const char *end) {
    size_t vectors = hybrid->vectors, letters = (size_t)(end - rest);
    return letters * vectors > letters * LIST_COST + 2 * vectors + SWITCH_COST &&
           (hybrid->sparse->is_framed ||
            words->letters + words->start[words->count] - rest > COPY_PAYS_FROM);
}

/* Follows the letters from `rest` to `end`, from a frontier that is a list or bits. */
static bool follow(Hybrid *hybrid, boggle_job *job, bool listed, const char *rest,
                   const char *end) {
    Dense *dense = hybrid->dense;
    Sparse *sparse = hybrid->sparse;
    size_t limit = steady_limit(hybrid->vectors);
    size_t wait = 0;
    size_t patience = 1; /* doubles at each try, so that switching cannot dominate */
    if (listed && rest < end && sparse->count > 0) sparse_advance(sparse, job, *rest++);
    for (;;) {
        if (listed) {
            while (rest < end && sparse->count > 0 && sparse->count <= limit)
                sparse_advance(sparse, job, *rest++);
            if (rest == end || sparse->count == 0) return sparse->count > 0;
            list_to_bits(sparse, dense);
            listed = false;
        }
        if (rest == end) return true;
        size_t live_tiles = dense_advance(dense, job, *rest++);
        if (live_tiles == 0) return false;
        if (wait > 0) {
            wait--;
        } else if (2 * live_tiles <= limit && list_would_pay(hybrid, job->words, rest, end)) {
            listed = bits_to_list(dense, sparse, limit);
            wait = patience;
            patience *= 2;
        }
    }
}

/* ---- Probing: depth-first soon meets a short word that is all over a large board ---- */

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
    if (length > PROBE_MAX_LENGTH || hybrid->vectors < PROBE_FROM) return false;
    const char *cells = job->board->cells, *end = cells + cell_count(job->board);
    size_t least = hybrid->vectors / 8, most = 2 * hybrid->vectors * length;
    size_t budget = hybrid->probe_budget < most ? hybrid->probe_budget : most;
    ptrdiff_t looks = (ptrdiff_t)budget;
    for (const char *at = cells; looks > 0 && (at = memchr(at, *word, (size_t)(end - at))); at++) {
        int cell = (int)(at - cells), cols = job->board->cols;
        if (probe_from(job, cell / cols, cell % cols, word + 1, &looks)) {
            hybrid->probe_budget = 2 * budget;
            return true;
        }
    }
    hybrid->probe_budget = budget / 2 > least ? budget / 2 : least;
    return false;
}

static bool has_word(Hybrid *hybrid, boggle_job *job, const char *word, size_t length) {
    if (!hybrid->sparse) return dense_has_word(hybrid->dense, job, word);
    bool listed = sparse_start(hybrid->sparse, word[0]);
    if (!listed && probe(hybrid, job, word, length)) return true;
    return (listed || dense_start(hybrid->dense, word[0])) &&
           follow(hybrid, job, listed, word + 1, word + length);
}

bool hybrid_answer(Hybrid *hybrid, boggle_job *job) {
    if (!hybrid->dense) {
        hybrid->vectors = vectors_of(job->board->rows, job->board->cols);
        hybrid->probe_budget = hybrid->vectors;
        if (!(hybrid->dense = dense_new(job->board))) return false;
    }
    if (!hybrid->sparse && hybrid->vectors > TINY_BOARD &&
        !(hybrid->sparse = sparse_new(job->board, start_limit(hybrid->vectors))))
        return false;
    for (size_t i = 0; i < job->words->count; i++)
        job->found[i] =
            has_word(hybrid, job, boggle_word(job->words, i), boggle_word_length(job->words, i));
    return true;
}

void hybrid_release(Hybrid *hybrid) {
    free(hybrid->dense);
    free(hybrid->sparse);
}
