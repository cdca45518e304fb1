/* pruned: plain recursion behind the three popular shortcuts.
 *
 * A word cannot be on the board unless each of its letters is, and each neighbouring pair; and a
 * walk reads as well backwards, so the search may start from the rarer end.
 * Invariant: no shortcut changes an answer.
 * Cost: still exponential. Each shortcut looks at one or two letters, and a word can pass them all
 * and yet fail at its end: see the `decoy` workload. */
#include "boggle.h"
#include "forecast.h"
#include "internal.h"
#include "moves.h"
#include "naive.h"
#include "twin.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    uint32_t cells_with[ALPHABET];
    uint32_t beside[ALPHABET]; /* bit b of beside[a]: some a has a neighbour b */
} Census;

static void *prepare(const boggle_board *board) {
    Census *census = calloc(1, sizeof *census);
    if (!census) return NULL;
    for (int y = 0; y < board->rows; y++)
        for (int x = 0; x < board->cols; x++) {
            uint32_t neighbours = 0;
            for (int move = 0; move < MOVES; move++) {
                int to_y = y + MOVE_Y[move], to_x = x + MOVE_X[move];
                if (on_board(board, to_y, to_x))
                    neighbours |= 1U << letter_index(letter_at(board, to_y, to_x));
            }
            size_t letter = letter_index(letter_at(board, y, x));
            census->cells_with[letter]++;
            census->beside[letter] |= neighbours;
        }
    return census;
}

static bool is_plausible(const Census *census, const char *word) {
    for (; *word; word++) {
        size_t letter = letter_index(word[0]);
        if (!census->cells_with[letter]) return false;
        if (word[1] && !(census->beside[letter] >> letter_index(word[1]) & 1)) return false;
    }
    return true;
}

static const char *from_rarer_end(const Census *census, const char *word, char *reversed) {
    size_t length = strlen(word);
    if (census->cells_with[letter_index(word[0])] <=
        census->cells_with[letter_index(word[length - 1])])
        return word;
    for (size_t i = 0; i < length; i++) reversed[i] = word[length - 1 - i];
    reversed[length] = '\0';
    return reversed;
}

static bool answer(void *census, boggle_job *job) {
    char reversed[NAIVE_MAX_LENGTH + 1];
    for (size_t i = 0; i < job->words->count; i++) {
        const char *word = boggle_word(job->words, i);
        job->found[i] =
            is_plausible(census, word) && naive_search(job, from_rarer_end(census, word, reversed));
    }
    return true;
}

static bool forecast(const boggle_board *board, const char *word, boggle_count *steps) {
    Census *census = prepare(board);
    char *reversed = malloc(strlen(word) + 1);
    bool done = census && reversed;
    *steps = (boggle_count){0, 0};
    if (done && is_plausible(census, word))
        done = boggle_forecast_naive(board, from_rarer_end(census, word, reversed), steps);
    free(reversed);
    free(census);
    return done;
}

static uint64_t memory(int rows, int cols, size_t length) {
    (void)rows, (void)cols, (void)length;
    return sizeof(Census);
}

const boggle_solver TWIN(pruned) = {
    .name = "pruned",
    .idea = "recursion behind letter, pair and rarer-end shortcuts",
    .complexity = "O(cells * 8^length)",
    .step = "a (cell, letter) state expanded",
    .max_length = NAIVE_MAX_LENGTH,
    .memory = memory,
    .prepare = prepare,
    .answer = answer,
    .release = free,
    .forecast = forecast,
};
