#include "scattered.h"

#include "problem/input.h"
#include "workload.h"

void spell_walk(Random *random, const boggle_board *board, char *word, size_t length) {
    int y = (int)random_below(random, (size_t)board->rows);
    int x = (int)random_below(random, (size_t)board->cols);
    for (size_t n = 0; n < length;) {
        int move = (int)random_below(random, 9), to_y = y + move / 3 - 1, to_x = x + move % 3 - 1;
        if ((to_y == y && to_x == x) || !board_has(board, to_y, to_x)) continue;
        word[n++] = *board_at(board, y, x);
        y = to_y;
        x = to_x;
    }
}

static void scatter(Random *random, char *letters, size_t count, char first, char last) {
    for (size_t i = 0; i < count; i++) letters[i] = random_letter(random, first, last);
}

static void draw_any_letters(Generator *generator, boggle_board *board) {
    scatter(&generator->random, board->cells, board_cells(board), 'A', 'Z');
}

static void draw_two_letters(Generator *generator, boggle_board *board) {
    scatter(&generator->random, board->cells, board_cells(board), 'A', 'B');
}

static void draw_walk(Generator *generator, const boggle_board *board, char *word) {
    spell_walk(&generator->random, board, word, generator->shape.length);
}

static void draw_spoilt_walk(Generator *generator, const boggle_board *board, char *word) {
    size_t length = generator->shape.length;
    size_t spoilt = length > 2 && random_below(&generator->random, 4) == 0 ? 2 : 1;
    spell_walk(&generator->random, board, word, length - spoilt);
    scatter(&generator->random, word + length - spoilt, spoilt, 'C', 'Z');
}

static void draw_any_word(Generator *generator, const boggle_board *board, char *word) {
    (void)board;
    scatter(&generator->random, word, generator->shape.length, 'A', 'Z');
}

const Workload two_letter_workload = {
    .name = "two-letter",
    .hurts =
        "hurts naive and the branch predictor: half the cells match, and words fail at the end",
    .least_side = 2,
    .least_length = 2,
    .variety = 64, /* each word alone is hundreds of unpredictable branches */
    .draw_board = draw_two_letters,
    .draw_word = draw_spoilt_walk,
};

const Workload planted_workload = {
    .name = "planted",
    .hurts = "hurts early exits: every word is a real walk, so every letter must be followed",
    .least_side = 2,
    .least_length = 1,
    .variety = UNPREDICTABLE,
    .draw_board = draw_any_letters,
    .draw_word = draw_walk,
};

const Workload random_workload = {
    .name = "random",
    .hurts = "hurts solvers that prepare much: random words fail within a few letters",
    .least_side = 1,
    .least_length = 1,
    .variety = UNPREDICTABLE,
    .draw_board = draw_any_letters,
    .draw_word = draw_any_word,
};
