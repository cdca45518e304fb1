/* dp: naive, with cache[y][x][n].
 *
 * Invariant: has_word is true when some walk from (y, x) spells what is left of the word after n
 * letters. That does not depend on the way there, and the first success ends the search. So a state
 * that is met again has failed, and the cache needs no other value.
 * Cost: it expands each of the cells * length states at most once, and clears as many bytes. */
#include "dp.h"

#include "internal.h"
#include "moves.h"
#include "naive.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    void *bytes;   /* of the cache: one for each cell and letter */
    size_t length; /* of the word */
} Memo;

static bool has_word(boggle_job *job, int y, int x, const char *word, size_t n, Memo *memo) {
    if (!on_board(job->board, y, x)) return false;
    if (letter_at(job->board, y, x) != word[0]) return false;
    if (word[1] == '\0') return true;
    bool(*cache)[job->board->cols][memo->length] = memo->bytes;
    if (cache[y][x][n]) return false;
    cache[y][x][n] = true;
    COUNT_STEPS(job, 1);
    for (int move = 0; move < MOVES; move++)
        if (has_word(job, y + MOVE_Y[move], x + MOVE_X[move], word + 1, n + 1, memo)) return true;
    return false;
}

static bool dp_search(boggle_job *job, const char *word, void *bytes) {
    Memo memo = {bytes, strlen(word)};
    memset(bytes, false, cell_count(job->board) * memo.length);
    for (int y = 0; y < job->board->rows; y++)
        for (int x = 0; x < job->board->cols; x++)
            if (has_word(job, y, x, word, 0, &memo)) return true;
    return false;
}

static bool answer(void *prepared, boggle_job *job) {
    (void)prepared;
    size_t longest = boggle_words_longest(job->words);
    void *bytes = malloc(cell_count(job->board) * longest);
    if (!bytes) return longest == 0;
    for (size_t i = 0; i < job->words->count; i++)
        job->found[i] = dp_search(job, boggle_word(job->words, i), bytes);
    free(bytes);
    return true;
}

static uint64_t memory(int rows, int cols, size_t length) {
    return (uint64_t)rows * (uint64_t)cols * length;
}

const boggle_solver TWIN(dp) = {
    .name = "dp",
    .idea = "the same recursion with cache[y][x][n]",
    .complexity = "O(cells * length)",
    .step = "a (cell, letter) state expanded",
    .max_length = NAIVE_MAX_LENGTH,
    .answer = answer,
    .memory = memory,
};
