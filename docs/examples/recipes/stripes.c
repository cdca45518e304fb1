/* stripes: rows of As and rows of Bs in turn, and one word that fails at its last letter. */
#include "workloads/workload.h"

/* The board starts as all As. */
static void draw_board(Generator *generator, boggle_board *board) {
    (void)generator;
    for (int y = 1; y < board->rows; y += 2)
        for (int x = 0; x < board->cols; x++) *board_at(board, y, x) = 'B';
}

/* The word starts as all As too. It becomes ABAB...Z. */
static void draw_word(Generator *generator, const boggle_board *board, char *word) {
    (void)board;
    size_t length = generator->shape.length;
    for (size_t n = 1; n < length; n += 2) word[n] = 'B';
    word[length - 1] = 'Z';
}

const Workload stripes_workload = {
    .name = "stripes",
    .hurts = "hurts naive: most moves fit the word, which fails at its last letter",
    .least_side = 2,
    .least_length = 2,
    .variety = 1, /* it has only one word */
    .draw_board = draw_board,
    .draw_word = draw_word,
};
