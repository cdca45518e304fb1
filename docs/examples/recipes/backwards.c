/* backwards: plain recursion from the last letter. */
#include "solver.h"

static bool ends_at(boggle_job *job, int y, int x, const char *word, size_t n) {
    if (!on_board(job->board, y, x) || letter_at(job->board, y, x) != word[n]) return false;
    if (n == 0) return true;
    COUNT_STEPS(job, 1);
    for (int move = 0; move < MOVES; move++)
        if (ends_at(job, y + MOVE_Y[move], x + MOVE_X[move], word, n - 1)) return true;
    return false;
}

static bool answer(void *prepared, boggle_job *job) {
    (void)prepared;
    int cols = job->board->cols, cells = job->board->rows * cols;
    for (size_t i = 0; i < job->words->count; i++) {
        const char *word = boggle_word(job->words, i);
        size_t last = boggle_word_length(job->words, i) - 1;
        job->found[i] = false;
        for (int cell = 0; cell < cells && !job->found[i]; cell++)
            job->found[i] = ends_at(job, cell / cols, cell % cols, word, last);
    }
    return true;
}

const boggle_solver TWIN(backwards) = {
    .name = "backwards",
    .idea = "plain recursion from the last letter",
    .complexity = "O(cells * 8^length)",
    .step = "a (cell, letter) state expanded",
    .max_length = 5000,
    .answer = answer,
};
