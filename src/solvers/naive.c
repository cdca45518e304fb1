/* naive: try every walk.
 *
 * Invariant: has_word(y, x, word) is true when some walk from (y, x) spells the word.
 * Cost: it forgets what it has tried, so it expands a (cell, letter) state once for every walk
 * that leads there. On a 5x5 board of As that is 6.46 times more for each further letter. */
#include "naive.h"

#include "forecast.h"
#include "moves.h"

#include <stdbool.h>
#include <stddef.h>

static bool has_word(boggle_job *job, int y, int x, const char *word) {
    if (!on_board(job->board, y, x)) return false;
    if (letter_at(job->board, y, x) != word[0]) return false;
    if (word[1] == '\0') return true;
    COUNT_STEPS(job, 1);
    for (int move = 0; move < MOVES; move++)
        if (has_word(job, y + MOVE_Y[move], x + MOVE_X[move], word + 1)) return true;
    return false;
}

bool naive_search(boggle_job *job, const char *word) {
    for (int y = 0; y < job->board->rows; y++)
        for (int x = 0; x < job->board->cols; x++)
            if (has_word(job, y, x, word)) return true;
    return false;
}

static bool answer(void *prepared, boggle_job *job) {
    (void)prepared;
    for (size_t i = 0; i < job->words->count; i++)
        job->found[i] = naive_search(job, boggle_word(job->words, i));
    return true;
}

const boggle_solver TWIN(naive) = {
    .name = "naive",
    .idea = "plain recursion over every walk",
    .complexity = "O(cells * 8^length)",
    .step = "a (cell, letter) state expanded",
    .max_length = NAIVE_MAX_LENGTH,
    .answer = answer,
    .forecast = boggle_forecast_naive,
};
