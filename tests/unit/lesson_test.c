/* naive against dp, like for like. */
#include "base/memory.h"
#include "base/random.h"
#include "boggle.h"
#include "problem/input.h"
#include "solve/explain_counts.h"
#include "test.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

TEST(tuning_dp_changes_none_of_its_steps) {
    Random random = {11};
    for (int trial = 0; trial < 150; trial++) {
        Case one = random_case(&random, 1 + trial % 6, 1 + trial / 6 % 7, 1 + trial % 4, 8, 12);
        for (size_t i = 0; i < one.words.count; i++) {
            const char *word = boggle_word(&one.words, i);
            CHECK(steps_of("dp", &one.board, word) == steps_of("dp-iterative", &one.board, word));
        }
        case_free(&one);
    }
}

TEST(dp_recurses_as_deep_as_naive_and_hands_over_the_rest) {
    size_t deepest = boggle_solver_find("naive")->max_length;
    char *word = allocate(deepest + 2, 1);
    Case one = make_case("AA", NULL);
    for (size_t length = deepest; length <= deepest + 1; length++) {
        memset(word, 'A', length);
        word[length - 1] = 'B';
        CHECK(steps_of("dp", &one.board, word) == 2 * (length - 1));
    }
    case_free(&one);
    free(word);
}

TEST(the_counts_in_the_picture_add_up_to_the_steps_that_are_taken) {
    Random random = {12};
    size_t repeating = 0;
    for (int trial = 0; trial < 300; trial++) {
        Case one = random_case(&random, 1 + trial % 6, 1 + trial / 6 % 7, 1 + trial / 42 % 3, 8, 7);
        for (size_t i = 0; i < one.words.count; i++) {
            const char *word = boggle_word(&one.words, i);
            Expansions expansions = expansions_of(&one.board, word);
            CHECK_THAT(expansions.total.naive == (double)steps_of("naive", &one.board, word) &&
                           expansions.total.dp == (double)steps_of("dp", &one.board, word),
                       "%s on %dx%d", word, one.board.rows, one.board.cols);
            repeating += expansions.total.naive > expansions.total.dp;
            expansions_free(&expansions);
        }
        case_free(&one);
    }
    CHECK(repeating > 100);
}

/* The counts of a word's first letters still depend on whether its last ones are found. */
TEST(the_picture_of_a_long_word_stops_at_the_first_success) {
    Case one = make_case("AAA/AAB", "AAAAAAAAAAAAAAAAAAAB", "AAAAAAAAAAAAAAAAAAAC", NULL);
    Expansions found = expansions_of(&one.board, boggle_word(&one.words, 0));
    Expansions absent = expansions_of(&one.board, boggle_word(&one.words, 1));
    CHECK(found.letters == 15 && found.total.naive == 15);
    CHECK(times_expanded(&absent, 1, 0, 1) == 4 && times_expanded(&absent, 1, 0, 2) == 2);
    expansions_free(&found);
    expansions_free(&absent);
    case_free(&one);
}
