#include "base/memory.h"
#include "base/random.h"
#include "boggle.h"
#include "problem/input.h"
#include "test.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

static void check_path(const boggle_board *board, const char *word, const boggle_cell *path) {
    for (size_t n = 0; word[n]; n++) {
        CHECK(board_has(board, path[n].y, path[n].x) &&
              *board_at(board, path[n].y, path[n].x) == word[n]);
        if (n == 0) continue;
        int down = abs(path[n].y - path[n - 1].y), across = abs(path[n].x - path[n - 1].x);
        CHECK(down <= 1 && across <= 1 && down + across > 0);
    }
}

TEST(every_path_is_a_real_trace) {
    static const int widths[] = {1, 2, 5, 8, 63, 64, 65, 130};
    Random random = {7};
    size_t traced = 0;
    for (size_t trial = 0; trial < 120; trial++) {
        Case one = random_case(&random, 1 + (int)(trial % 7), widths[trial % COUNT_OF(widths)],
                               2 + (int)(trial % 9), 10, 80);
        bool *expected = reference_for(&one);
        boggle_tracer *tracer = boggle_tracer_new(&one.board);
        for (size_t i = 0; i < one.words.count; i++) {
            const char *word = boggle_word(&one.words, i);
            boggle_cell path[80];
            CHECK(boggle_trace(tracer, word, NULL, path) == (expected[i] ? BOGGLE_YES : BOGGLE_NO));
            if (expected[i]) check_path(&one.board, word, path);
            traced += expected[i];
        }
        boggle_tracer_free(tracer);
        free(expected);
        case_free(&one);
    }
    CHECK(traced > 400);
}

static bool starts_at(const boggle_board *board, int y, int x, const char *word) {
    if (!board_has(board, y, x) || *board_at(board, y, x) != *word) return false;
    for (int move = 0; word[1] && move < 9; move++)
        if (move != 4 && starts_at(board, y + move / 3 - 1, x + move % 3 - 1, word + 1))
            return true;
    return !word[1];
}

TEST(the_start_cell_question_agrees_with_recursion) {
    Random random = {8};
    for (int trial = 0; trial < 30; trial++) {
        Case one = random_case(&random, 1 + trial % 5, 1 + trial / 5, 3, 6, 6);
        boggle_tracer *tracer = boggle_tracer_new(&one.board);
        for (size_t i = 0; i < one.words.count; i++)
            for (int cell = 0; cell < 64; cell++) {
                boggle_cell from = {cell / 8 - 1, cell % 8 - 1}, path[6];
                const char *word = boggle_word(&one.words, i);
                bool expected = starts_at(&one.board, from.y, from.x, word);
                CHECK(boggle_has_word(&one.board, from.y, from.x, word) == (boggle_answer)expected);
                CHECK(boggle_trace(tracer, word, &from, path) == (boggle_answer)expected);
                if (expected) check_path(&one.board, word, path);
                CHECK(!expected || (path[0].y == from.y && path[0].x == from.x));
            }
        boggle_tracer_free(tracer);
        case_free(&one);
    }
}

TEST(tracing_the_longest_word) {
    Case one = case_new(5, 5, 'A');
    char *word = memset(allocate(BOGGLE_MAX_LENGTH + 1, 1), 'A', BOGGLE_MAX_LENGTH);
    boggle_cell *path = allocate(BOGGLE_MAX_LENGTH, sizeof *path);
    boggle_tracer *tracer = boggle_tracer_new(&one.board);
    CHECK(boggle_trace(tracer, word, NULL, path) == BOGGLE_YES);
    check_path(&one.board, word, path);
    word[BOGGLE_MAX_LENGTH - 1] = 'B';
    CHECK(boggle_has_word(&one.board, 2, 2, word) == BOGGLE_NO);
    CHECK(boggle_has_word(&one.board, 2, 2, "") == BOGGLE_NO);
    boggle_tracer_free(tracer);
    free(path);
    free(word);
    case_free(&one);
}
