/* For each line "ROW/ROW/... WORD", really runs naive, dp and bitset, and prints a line with the
 * answer and the steps of each. search_test.js compares the page with it. */
#include "boggle.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static bool print_steps(const char *name, const boggle_board *board, const boggle_words *words) {
    bool found = false;
    boggle_job job = {board, words, &found, 0};
    if (!boggle_solver_run(boggle_solver_counting(boggle_solver_find(name)), &job)) return false;
    printf("%s %s %" PRIu64 "; ", name, found ? "YES" : "NO", job.steps);
    return true;
}

int main(void) {
    bool done = true;
    for (char rows[100], word[100]; done && scanf("%99s %99s", rows, word) == 2;) {
        boggle_board board = {0};
        boggle_words words = {0};
        done = boggle_board_parse(&board, rows, NULL) &&
               boggle_words_add(&words, word, strlen(word), NULL) &&
               print_steps("naive", &board, &words) && print_steps("dp", &board, &words) &&
               print_steps("bitset", &board, &words);
        putchar('\n');
        boggle_words_free(&words);
        boggle_board_free(&board);
    }
    return !done;
}
