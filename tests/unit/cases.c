#include "base/memory.h"
#include "base/random.h"
#include "boggle.h"
#include "problem/input.h"
#include "problem/reference.h"
#include "test.h"
#include "workloads/scattered.h"

#include <stdarg.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

Case make_case(const char *rows, ...) {
    Case one = {0};
    boggle_error error;
    CHECK_THAT(boggle_board_parse(&one.board, rows, &error), "%s", error.cause);
    va_list words;
    va_start(words, rows);
    for (const char *word = NULL; (word = va_arg(words, const char *));)
        words_add(&one.words, word);
    va_end(words);
    return one;
}

/* A walk that runs straight on over the ends of rows, and may stay in place. */
static void spell_careless_walk(Random *random, const boggle_board *board, char *word,
                                size_t length) {
    size_t cells = board_cells(board), cols = (size_t)board->cols,
           cell = random_below(random, cells);
    CHECK(cells > 0 && cols > 0);
    if (random_below(random, 2)) cell -= cell % cols;
    for (size_t n = 0; n < length; n++) {
        word[n] = board->cells[cell];
        size_t down = random_below(random, 3), right = random_below(random, 3);
        cell = (cell + 2 * cells + down * cols + right - cols - 1) % cells;
    }
}

Case random_case(Random *random, int rows, int cols, int letters, size_t count, size_t longest) {
    Case one = case_new(rows, cols, 'A');
    char first = random_letter(random, 'A', (char)('Z' - letters + 1)),
         last = (char)(first + letters - 1);
    for (size_t i = 0; i < board_cells(&one.board); i++)
        one.board.cells[i] = random_letter(random, first, last);
    while (one.words.count < count) {
        size_t length = 1 + random_below(random, longest), kind = random_below(random, 8);
        char *word = allocate(length + 1, 1);
        if (kind < 2 || rows * cols == 1)
            spell_careless_walk(random, &one.board, word, length);
        else
            spell_walk(random, &one.board, word, length);
        size_t at = kind == 2 ? length - 1 : random_below(random, length);
        if (kind == 2 || kind == 3) word[at] = random_letter(random, first, last);
        if (kind == 4)
            word[at] =
                (char)(word[at] ^ (int)(0x20U << random_below(random, 3))); /* same low bits */
        words_add(&one.words, word);
        free(word);
    }
    return one;
}

bool *reference_for(Case *one) {
    return reference_answers(&(Input){one, 1, RULE_REUSE});
}

uint64_t steps_of(const char *solver, const boggle_board *board, const char *word) {
    Case one = {0};
    bool found = false;
    words_add(&one.words, word);
    boggle_job job = {board, &one.words, &found, 0};
    CHECK(boggle_solver_run(boggle_solver_counting(boggle_solver_find(solver)), &job));
    case_free(&one);
    return job.steps;
}
