/* naive against dp, like for like. */
#include "test.h"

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
