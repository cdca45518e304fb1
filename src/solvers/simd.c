/* simd: bitset in vectors.
 *
 * A small board is too little work for a vector, so many words advance at once, one to a lane
 * (src/vector/lanes_kernel.h, eights_kernel.h); for a word or two, a vector only finds a letter's
 * cells (direct_kernel.h). On a large board many cells advance at once (fold_kernel.h).
 * Invariant: as in bitset, the frontier is the set of cells on which the letters so far can end.
 * Cost with AVX2: about ten instructions a letter, for one row of 32 words or for 256 cells. */
#include "simd.h"

#include <stdlib.h>
#include <string.h>

enum {
    LINE = 64,     /* sets are aligned to a cache line, with one between them as their margin */
    FRONTIERS = 2, /* which take turns as the current one and the next */
};

static Fold fold_of(int rows, int cols, size_t width) {
    return (Fold){.height = ((size_t)rows + 7) / 8, .stride = ((size_t)cols | (width - 1)) + 1};
}

static size_t set_pitch(size_t size) {
    return (size + LINE - 1) / LINE * LINE + LINE;
}

uint64_t dense_memory(int rows, int cols) {
    Fold fold = fold_of(rows, cols, narrow_path()->width);
    return sizeof(Dense) + LINE + LINE +
           (FRONTIERS + ALPHABET) * set_pitch(fold.height * fold.stride);
}

static uint8_t *set_at(const Dense *dense, size_t index) {
    return dense->sets + index * set_pitch(dense->size);
}

static void clear_margins(const Dense *dense, uint8_t *set) {
    set[-1] = set[dense->size] = 0;
}

/* fold_advance skips a vector that holds no cell, so such a one is cleared here. */
static void set_up_frontier(const Dense *dense, uint8_t *set) {
    size_t cols = (size_t)dense->board->cols, width = dense->vector->width;
    clear_margins(dense, set);
    if (dense->fold.stride - cols < width) return;
    for (size_t at = cols; at < dense->size; at += dense->fold.stride) memset(set + at, 0, width);
}

Dense *dense_new(const boggle_board *board) {
    Dense *dense = malloc((size_t)dense_memory(board->rows, board->cols));
    if (!dense) return NULL;
    const Vector *vector = narrow_path();
    Fold fold = fold_of(board->rows, board->cols, vector->width);
    uint8_t *after = (uint8_t *)(dense + 1);
    dense->board = board;
    dense->vector = vector;
    dense->fold = fold;
    dense->size = fold.height * fold.stride;
    dense->present = 0;
    for (size_t i = 0; i < ALPHABET; i++) dense->cells[i] = NULL;
    dense->sets = after + LINE - (uintptr_t)after % LINE;
    size_t cells = cell_count(board), kept = cells < MOST_WIDTH ? cells : MOST_WIDTH;
    memcpy(dense->tail + MOST_WIDTH - kept, board->cells + cells - kept, kept);
    memset(dense->tail + MOST_WIDTH, 0, MOST_WIDTH);
    set_up_frontier(dense, set_at(dense, 0));
    set_up_frontier(dense, set_at(dense, 1));
    return dense;
}

static const uint8_t *cells_with(Dense *dense, char letter) {
    size_t index = letter_index(letter);
    if (dense->cells[index]) return dense->cells[index];
    uint8_t *set = set_at(dense, FRONTIERS + index);
    clear_margins(dense, set);
    if (dense->vector->fold_letter(dense->fold, set, dense->board, dense->tail, letter))
        dense->present |= 1U << index;
    return dense->cells[index] = set;
}

bool dense_start(Dense *dense, char letter) {
    dense->live = cells_with(dense, letter);
    return dense->present >> letter_index(letter) & 1;
}

size_t dense_advance(Dense *dense, boggle_job *job, char letter) {
    const uint8_t *from = dense->live;
    uint8_t *to = set_at(dense, from == dense->sets);
    dense->live = to;
    size_t cols = (size_t)dense->board->cols;
    COUNT_STEPS(job, dense->fold.height * ((cols - 1) / dense->vector->width + 1));
    return dense->vector->fold_advance(dense->fold, cols, to, from, cells_with(dense, letter));
}

static bool follow_in_registers(Dense *dense, boggle_job *job, const char *rest) {
    memcpy(dense->sets, dense->live, dense->size);
    while (rest && *rest) {
        cells_with(dense, *rest);
        rest = dense->vector->fold_follow(dense->fold, dense->sets, dense->cells, rest, job);
    }
    return rest != NULL;
}

bool dense_has_word(Dense *dense, boggle_job *job, const char *word) {
    bool alive = dense_start(dense, *word);
    if (alive && dense->fold.stride == dense->vector->width && dense->fold.height <= FOLD_FEW_ROWS)
        return follow_in_registers(dense, job, word + 1);
    while (alive && *++word) alive = dense_advance(dense, job, *word) > 0;
    return alive;
}

static BOGGLE_NOINLINE bool dense_answer(Dense *dense, boggle_job *job) {
    for (size_t i = 0; i < job->words->count; i++)
        job->found[i] = dense_has_word(dense, job, boggle_word(job->words, i));
    return true;
}

static const char nothing; /* what is kept about a small board */

static void *prepare(const boggle_board *board) {
    return is_small(board) ? (void *)&nothing : dense_new(board);
}

static void release(void *prepared) {
    if (prepared != &nothing) free(prepared);
}

static bool answer(void *dense, boggle_job *job) {
    if (is_small(job->board)) return answer_on_small_board(vector_path(), job);
    return dense_answer(dense, job);
}

static uint64_t memory(int rows, int cols, size_t length) {
    (void)length;
    return is_small(&(boggle_board){rows, cols, NULL}) ? 0 : dense_memory(rows, cols);
}

const boggle_solver TWIN(simd) = {
    .name = "simd",
    .idea = "bitset in vectors: many words, or many cells, at once",
    .complexity = "O(cells / vector bits * length)",
    .step = "a vector advanced by one letter",
    .max_length = BOGGLE_MAX_LENGTH,
    .memory = memory,
    .prepare = prepare,
    .answer = answer,
    .release = release,
};
