/* sparse: breadth-first over a list of live cells.
 *
 * Invariant: the list holds, once each, the cells on which the letters so far can end.
 * Cost: eight looks for each live cell and letter, however large the board. That beats any bitset
 * while few cells are live, and loses to it by far when most are. */
#include "sparse.h"

#include "moves.h"

#include <stdlib.h>
#include <string.h>

static size_t at_most(size_t wanted, size_t most) {
    return wanted < most ? wanted : most;
}

static size_t list_room(size_t cells, size_t limit) {
    return at_most(MOVES * limit, cells);
}

static size_t starts_room(size_t cells, size_t limit) {
    return at_most(ALPHABET * limit, cells);
}

uint64_t sparse_memory(int rows, int cols, size_t limit) {
    size_t cells = (size_t)rows * (size_t)cols;
    return sizeof(Sparse) + (uint64_t)(rows + 2) * (uint64_t)(cols + 2) +
           (2 * list_room(cells, limit) + starts_room(cells, limit)) * sizeof(uint32_t);
}

Sparse *sparse_new(const boggle_board *board, size_t limit) {
    Sparse *sparse = malloc((size_t)sparse_memory(board->rows, board->cols, limit));
    if (!sparse) return NULL;
    size_t cells = cell_count(board);
    sparse->board = board;
    sparse->stride = (size_t)board->cols + 2;
    sparse->limit = limit;
    sparse->lists[0] = (uint32_t *)(sparse + 1);
    sparse->lists[1] = sparse->lists[0] + list_room(cells, limit);
    sparse->starts = sparse->lists[1] + list_room(cells, limit);
    sparse->framed = (char *)(sparse->starts + starts_room(cells, limit));
    sparse->is_framed = false;
    sparse->listed = sparse->crowded = sparse->starts_used = 0;
    return sparse;
}

/* Whether a letter that was met `count` times in the first `scanned` cells has filled its list, or
 * would at that rate. The first few meetings are left out of the rate, since they may be chance. */
static bool is_crowded(const Sparse *sparse, uint64_t count, uint64_t scanned) {
    uint64_t limit = sparse->limit, by_chance = limit / 16 + 4;
    if (count == limit) return true;
    return count > by_chance && (count - by_chance) * cell_count(sparse->board) > limit * scanned;
}

static bool list_letter(Sparse *sparse, char letter) {
    const char *cells = sparse->board->cells, *end = cells + cell_count(sparse->board);
    uint32_t *list = sparse->starts + sparse->starts_used;
    uint32_t cols = (uint32_t)sparse->board->cols, count = 0;
    for (const char *at = cells; at < end; at++) {
        if (*at != letter && !(at = memchr(at, letter, (size_t)(end - at)))) break;
        uint32_t cell = (uint32_t)(at - cells);
        if (is_crowded(sparse, count, cell)) return false;
        list[count++] = (cell / cols + 1) * (cols + 2) + cell % cols + 1;
    }
    sparse->first[letter_index(letter)] = sparse->starts_used;
    sparse->cells_with[letter_index(letter)] = count;
    sparse->starts_used += count;
    return true;
}

bool sparse_start(Sparse *sparse, char letter) {
    size_t index = letter_index(letter);
    uint32_t bit = 1U << index;
    if (!(sparse->listed & bit) && !list_letter(sparse, letter)) sparse->crowded |= bit;
    sparse->listed |= bit;
    if (sparse->crowded & bit) return false;
    sparse->live = sparse->starts + sparse->first[index];
    sparse->count = sparse->cells_with[index];
    return true;
}

/* A cell's letter is lifted off the board when the cell joins the list, so it cannot join twice. */
BOGGLE_INLINE void advance(Sparse *sparse, boggle_job *job, char letter) {
    if (!sparse->is_framed) boggle_board_frame(sparse->board, sparse->framed);
    sparse->is_framed = true;
    COUNT_STEPS(job, sparse->count);
    const uint32_t *live = sparse->live;
    uint32_t *next = sparse->lists[live == sparse->lists[0]];
    char *framed = sparse->framed;
    size_t count = 0;
    int stride = (int)sparse->stride;
    for (size_t i = 0, end = sparse->count; i < end; i++)
        for (int move = 0, cell = (int)live[i]; move < MOVES; move++) {
            int neighbour = cell + MOVE_Y[move] * stride + MOVE_X[move];
            if (framed[neighbour] != letter) continue;
            framed[neighbour] = 0;
            next[count++] = (uint32_t)neighbour;
        }
    for (size_t i = 0; i < count; i++) framed[next[i]] = letter;
    sparse->live = next;
    sparse->count = count;
}

const char *sparse_follow(Sparse *sparse, boggle_job *job, const char *rest, size_t most) {
    do advance(sparse, job, *rest++);
    while (*rest && sparse->count > 0 && sparse->count <= most);
    return rest;
}

static bool answer(void *prepared, boggle_job *job) {
    Sparse *sparse = prepared;
    for (size_t i = 0; i < job->words->count; i++) {
        const char *word = boggle_word(job->words, i);
        sparse_start(sparse, word[0]);
        if (word[1] && sparse->count > 0) sparse_follow(sparse, job, word + 1, SIZE_MAX);
        job->found[i] = sparse->count > 0;
    }
    return true;
}

static void *prepare(const boggle_board *board) {
    return sparse_new(board, cell_count(board));
}

static uint64_t memory(int rows, int cols, size_t length) {
    (void)length;
    return sparse_memory(rows, cols, (size_t)rows * (size_t)cols);
}

const boggle_solver TWIN(sparse) = {
    .name = "sparse",
    .idea = "breadth-first over a list of live cells",
    .complexity = "O(live cells * length)",
    .step = "a (cell, letter) state expanded",
    .max_length = BOGGLE_MAX_LENGTH,
    .memory = memory,
    .prepare = prepare,
    .answer = answer,
    .release = free,
};
