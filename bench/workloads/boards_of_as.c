/* Boards of As with one word that is not there, built to make recursion try every walk. */
#include "boggle.h"
#include "problem/input.h"
#include "workload.h"

static void wall_in_corner(boggle_board *board, char inside, char wall) {
    for (int y = board->rows - 2; y < board->rows; y++)
        for (int x = board->cols - 2; x < board->cols; x++)
            if (board_has(board, y, x)) *board_at(board, y, x) = wall;
    *board_at(board, board->rows - 1, board->cols - 1) = inside;
}

static void draw_walled(Generator *generator, boggle_board *board) {
    (void)generator;
    wall_in_corner(board, 'B', 'C');
}

static void end_in_b(Generator *generator, const boggle_board *board, char *word) {
    (void)board;
    word[generator->shape.length - 1] = 'B';
}

/* The word ends in ABCA. The walled C is the only one beside a B, and the C in the far corner is
 * the only one beside an A. */
static void draw_decoy(Generator *generator, boggle_board *board) {
    (void)generator;
    wall_in_corner(board, 'C', 'B');
    *board_at(board, 0, 0) = 'C';
}

static void end_in_bca(Generator *generator, const boggle_board *board, char *word) {
    (void)board;
    word[generator->shape.length - 3] = 'B';
    word[generator->shape.length - 2] = 'C';
}

const Workload all_a_workload = {
    .name = "all-a",
    .hurts = "hurts naive: every walk matches until the last letter, a B that is not on the board",
    .least_side = 1,
    .least_length = 1,
    .variety = 1,
    .draw_word = end_in_b,
};

const Workload tabletop_all_a_workload = {
    .name = "all-a",
    .hurts = "hurts all that do not count letters: every path matches until a B that is not there",
    .rule = RULE_TABLETOP,
    .least_side = 1,
    .least_length = 3,
    .variety = 1,
    .draw_word = end_in_b,
};

const Workload walled_workload = {
    .name = "walled",
    .hurts =
        "hurts a check that each letter is present: the B is there, but walled off from the As",
    .least_side = 3,
    .least_length = 2,
    .variety = 1,
    .draw_board = draw_walled,
    .draw_word = end_in_b,
};

const Workload decoy_workload = {
    .name = "decoy",
    .hurts = "hurts pruned: each letter and pair is there and the ends match, but the word is not",
    .least_side = 5,
    .least_length = 4,
    .variety = 1,
    .draw_board = draw_decoy,
    .draw_word = end_in_bca,
};
