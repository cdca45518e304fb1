/* bitset: follow every walk at once, one bit a cell.
 *
 *     frontier = neighbours(frontier) & cells[letter]
 *
 * Invariant: the frontier is the set of cells on which the letters so far can end.
 * Cost: a few shifts a letter where the board fits one register; beyond that, the same for each
 * 64 cells.
 *
 * bitset.h draws the bits of a board. Two files have the same loop for larger boards:
 * bitset_masked.c for those that fill the register, and bitset_rows.c for more than 64 cells. */
#include "bitset.h"

#include "bitrows.h"
#include "bitset_masked.h"
#include "bitset_rows.h"

#include <stdlib.h>

/* A shift by 1 moves every cell sideways, and a shift by the stride moves it up or down. */
static uint64_t neighbours(const Register *bits, uint64_t frontier) {
    uint64_t beside = frontier >> 1 | frontier << 1;
    uint64_t row = beside | frontier;
    return beside | row << bits->stride | row >> bits->stride;
}

static bool has_word(const Register *bits, boggle_job *job, const char *word) {
    uint64_t frontier = bits->cells[letter_index(word[0])];
    for (size_t n = 1; word[n] && frontier; n++) {
        frontier = neighbours(bits, frontier) & bits->cells[letter_index(word[n])];
        COUNT_STEPS(job, 1);
    }
    return frontier != 0;
}

void register_answer(const Register *restrict bits, boggle_job *restrict job) {
    if (!bits->has_gap) {
        masked_answer(bits, job);
        return;
    }
    const boggle_words words = *job->words;
    for (size_t i = 0; i < words.count; i++)
        job->found[i] = has_word(bits, job, boggle_word(&words, i));
}

void register_init(Register *bits, const boggle_board *board) {
    /* One row has the same neighbours as one column, and that avoids a shift by 64. */
    unsigned cells = (unsigned)cell_count(board),
             cols = board->rows == 1 ? 1 : (unsigned)board->cols;
    unsigned rows = board->rows == 1 ? cells : (unsigned)board->rows;
    bool has_gap = cells + rows <= 64 + 1; /* the last row needs no gap after it */
    unsigned stride = cols + has_gap;
    const char *letter = board->cells;
    uint64_t first_column = 0;
    for (size_t i = 0; i < ALPHABET; i++) bits->cells[i] = 0;
    for (unsigned y = 0; y < rows; y++) {
        uint64_t cell = UINT64_C(1) << y * stride;
        first_column |= cell;
        for (unsigned x = 0; x < cols; x++, cell <<= 1)
            bits->cells[letter_index(*letter++)] |= cell;
    }
    bits->has_left = ~first_column;
    bits->has_right = ~(first_column << (cols - 1));
    bits->stride = stride;
    bits->has_gap = has_gap;
}

/* ---- The solver, which picks the loop that suits the board ---- */

typedef struct {
    Register small;
    Bitrows large; /* in use when it has a block */
} Bitset;

static bool answer(void *prepared, boggle_job *job) {
    Bitset *bitset = prepared;
    if (!bitset->large.block)
        register_answer(&bitset->small, job);
    else
        rows_answer(&bitset->large, job);
    return true;
}

static void *prepare(const boggle_board *board) {
    Bitset *bitset = malloc(sizeof *bitset);
    if (!bitset) return NULL;
    bitset->large.block = NULL;
    if (register_fits(board)) {
        register_init(&bitset->small, board);
    } else if (!boggle_bitrows_init(&bitset->large, board, 2)) {
        free(bitset);
        return NULL;
    }
    return bitset;
}

static void release(void *prepared) {
    Bitset *bitset = prepared;
    free(bitset->large.block);
    free(bitset);
}

static uint64_t memory(int rows, int cols, size_t length) {
    (void)length;
    bool fits = register_fits(&(boggle_board){rows, cols, NULL});
    return sizeof(Bitset) + (fits ? 0 : boggle_bitrows_memory(rows, cols, 2));
}

const boggle_solver TWIN(bitset) = {
    .name = "bitset",
    .idea = "all live cells advance together, one bit a cell",
    .complexity = "O(cells / 64 * length)",
    .step = "a machine word advanced by one letter",
    .max_length = BOGGLE_MAX_LENGTH,
    .memory = memory,
    .prepare = prepare,
    .answer = answer,
    .release = release,
};
