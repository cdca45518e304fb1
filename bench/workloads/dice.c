/* Boards of the tabletop game, each scored against the whole word list. */
#include "base/memory.h"
#include "base/random.h"
#include "boggle.h"
#include "problem/input.h"
#include "workload.h"

#include <stdbool.h>
#include <stdlib.h>

/* The faces of the dice of Boggle (since 1987) and of Big Boggle. Q is the Qu face. */
static const char small_set[][7] = {"AAEEGN", "ABBJOO", "ACHOPS", "AFFKPS", "AOOTTW", "CIMOTU",
                                    "DEILRX", "DELRVY", "DISTTY", "EEGHNW", "EEINSU", "EHRTVW",
                                    "EIOSST", "ELRTTY", "HIMNQU", "HLNNRZ"};
static const char big_set[][7] = {
    "AAAFRS", "AAEEEE", "AAFIRS", "ADENNN", "AEEEEM", "AEEGMU", "AEGMNN", "AFIRSY", "BJKQXZ",
    "CCENST", "CEIILT", "CEILPT", "CEIPST", "DDHNOT", "DHHLOR", "DHLNOR", "DHLNOR", "EIIITT",
    "EMOTTT", "ENSSSU", "FIPRSY", "GORRVW", "IPRRRY", "NOOTUW", "OOOTTU"};

/* Any size but 5x5 takes as many of the small sets as it needs. */
static void roll(Generator *generator, boggle_board *board) {
    bool is_big = board->rows == 5 && board->cols == 5;
    size_t dice = is_big ? COUNT_OF(big_set) : COUNT_OF(small_set);
    size_t places = (board_cells(board) + dice - 1) / dice * dice;
    size_t *order = allocate(places, sizeof *order);
    random_order(&generator->random, order, places);
    for (size_t i = 0; i < board_cells(board); i++)
        board->cells[i] =
            (is_big ? big_set : small_set)[order[i] % dice][random_below(&generator->random, 6)];
    free(order);
}

/* The 4x4 board that Dan Vanderkam proved the best for the ENABLE2K list, tiled over the board,
 * with one or two cells of every sixteen drawn afresh. */
static void vary_best(Generator *generator, boggle_board *board) {
    static const char best[4][5] = {"PERS", "LATG", "SINE", "TERS"};
    Random *random = &generator->random;
    for (int y = 0; y < board->rows; y++)
        for (int x = 0; x < board->cols; x++) *board_at(board, y, x) = best[y % 4][x % 4];
    size_t tiles = (board_cells(board) + 15) / 16;
    for (size_t edits = tiles * (1 + random_below(random, 2)); edits > 0; edits--) {
        size_t cell = random_below(random, board_cells(board));
        board->cells[cell] = random_letter(random, 'A', 'Z');
    }
}

const Workload dice_workload = {
    .name = "dice",
    .hurts = "hurts searching word by word: of a long list, few words are on a rolled board",
    .rule = RULE_TABLETOP,
    .least_side = 1,
    .least_length = 3,
    .variety = UNPREDICTABLE,
    .needs_dictionary = true,
    .draw_board = roll,
};

const Workload near_best_workload = {
    .name = "near-best",
    .hurts = "hurts a trie: on boards like the best one known, many paths start a word",
    .rule = RULE_TABLETOP,
    .least_side = 1,
    .least_length = 3,
    .variety = UNPREDICTABLE,
    .needs_dictionary = true,
    .draw_board = vary_best,
};
