/* Every registered solver, and its counting twin, against known answers and the reference. */
#include "base/memory.h"
#include "base/random.h"
#include "boggle.h"
#include "problem/input.h"
#include "test.h"

#include <math.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

static const char all_a[] = "AAAAA/AAAAA/AAAAA/AAAAA/AAAAA";

static bool is_exponential(const boggle_solver *solver) {
    return strchr(solver->complexity, '^') != NULL;
}

/* Answers twice on one preparation, into an array of exactly the right size. */
static void check_solver(const boggle_solver *solver, Case *one, const bool *expected) {
    bool *found = allocate(one->words.count, sizeof *found);
    void *prepared = solver->prepare ? solver->prepare(&one->board) : NULL;
    for (int pass = 0; pass < 2; pass++) {
        for (size_t i = 0; i < one->words.count; i++) found[i] = !expected[i];
        CHECK(solver->answer(prepared, &(boggle_job){&one->board, &one->words, found, 0}));
        for (size_t i = 0; i < one->words.count; i++)
            CHECK_THAT(found[i] == expected[i], "%s is wrong on %dx%d, word %zu: %.60s",
                       solver->name, one->board.rows, one->board.cols, i,
                       boggle_word(&one->words, i));
    }
    if (prepared) solver->release(prepared);
    free(found);
}

static size_t yeses, noes;

/* Takes the case over. */
static void check_all(Case one, bool polynomial_only) {
    bool *expected = reference_for(&one);
    const boggle_solver *solver = NULL;
    for (size_t i = 0; (solver = boggle_solver_at(i)); i++) {
        if (polynomial_only && is_exponential(solver)) continue;
        if (!boggle_solver_takes(solver, one.board.rows, one.board.cols,
                                 boggle_words_longest(&one.words), 1 << 28, NULL))
            continue;
        check_solver(solver, &one, expected);
        if (solver->step) check_solver(boggle_solver_counting(solver), &one, expected);
    }
    for (size_t i = 0; i < one.words.count; i++) ++*(expected[i] ? &yeses : &noes);
    free(expected);
    case_free(&one);
}

static void check_known(Case one, const char *answers) {
    bool *expected = reference_for(&one);
    CHECK(strlen(answers) == one.words.count);
    for (size_t i = 0; answers[i]; i++)
        CHECK_THAT(expected[i] == (answers[i] == 'Y'), "the reference is wrong on %s",
                   boggle_word(&one.words, i));
    free(expected);
    check_all(one, false);
}

TEST(the_vector_path_is_the_one_forced_or_else_the_best) {
    const char *forced = getenv("BOGGLE_VECTOR"), *expected = NULL, *name = NULL;
    bool available = false;
    for (size_t i = 0; (name = boggle_vector_path_at(i, &available)); i++)
        if (available && (!expected || (forced && strcmp(forced, name) == 0))) expected = name;
    CHECK(available && expected); /* the last is portable */
    CHECK_TEXT(boggle_vector_path(), expected);
}

TEST(boards_with_known_answers) {
    check_known(make_case("CAT/ORE/DOG", "CAT", "CARE", "ROOD", "DOOR", "CARROT", "TATATAT", "CT",
                          "TO", "GOD", "X", NULL),
                "YYYYNYNNYN");
    check_known(make_case("Q", "Q", "QQ", "R", NULL), "YNN");
    check_known(make_case("ABC", "ABCBA", "CA", "AA", "BCB", NULL), "YNNY");
    check_known(make_case("A/B/C", "CBABC", "AC", "BB", NULL), "YNN");
    check_known(make_case("ABC/DEF/GHI", "CD", "DC", "AG", "AI", "CG", "AEI", "CEG", "FG", NULL),
                "NNNNNYYN");
    check_known(make_case("AB/CD", "ab", "aBcD", "A!", "a\xC2", "A[", "\x01", NULL), "YYNNNN");
}

TEST(small_boards_agree_with_the_reference) {
    Random random = {1};
    yeses = noes = 0;
    for (int rows = 1; rows <= 10; rows++)
        for (int cols = 1; cols <= 10; cols++) {
            check_all(random_case(&random, rows, cols, 3, 40, 6), false);
            check_all(random_case(&random, rows, cols, 26, 70, 12), false);
            check_all(random_case(&random, rows, cols, 4, 40, 70), true);
        }
    CHECK(yeses > 3000 && noes > 3000);
}

TEST(sides_around_each_word_and_vector_width) {
    static const int sides[] = {1, 2, 7, 8, 9, 15, 16, 17, 31, 32, 33, 63, 64, 65, 127, 128, 129};
    Random random = {2};
    yeses = noes = 0;
    for (size_t i = 0; i < COUNT_OF(sides); i++)
        for (size_t j = 0; j < COUNT_OF(sides); j++) {
            check_all(random_case(&random, sides[i], sides[j], 26, 12, 20), false);
            check_all(random_case(&random, sides[i], sides[j], 7, 4, 50), true);
        }
    CHECK(yeses > 1000 && noes > 1000);
}

/* Where the cells of a row fill whole vectors, the kernels skip the unused one after them. */
TEST(wide_boards_around_each_vector_width) {
    static const int rows[] = {1, 2, 8, 9, 17, 73}, cols[] = {255, 256, 257, 319, 320, 321, 383};
    Random random = {7};
    yeses = noes = 0;
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        for (size_t j = 0; j < COUNT_OF(cols); j++)
            check_all(random_case(&random, rows[i], cols[j], 26, 12, 20), false);
    CHECK(yeses > 100 && noes > 100);
}

TEST(long_lists_around_each_vector_width) {
    static const size_t counts[] = {255, 256, 257, 319, 320, 321};
    Random random = {8};
    for (int side = 3; side <= 8; side++)
        for (size_t i = 0; i < COUNT_OF(counts); i++)
            check_all(random_case(&random, side, side, 26, counts[i], i % 2 ? 12 : 70), true);
}

/* A longer word now and then outlasts the sixteen letters that a 32-bit lane is given. */
TEST(short_lists_on_every_small_board) {
    Random random = {9};
    yeses = noes = 0;
    for (int rows = 1; rows <= 8; rows++)
        for (int cols = 1; cols <= 8; cols++)
            for (size_t count = 1; count <= 17; count++)
                check_all(random_case(&random, rows, cols, 26, count, count % 2 ? 16 : 19), true);
    CHECK(yeses > 3000 && noes > 2000);
}

TEST(small_boards_are_not_prepared) {
    static const char *const names[] = {"simd", "auto"};
    Case one = case_new(5, 5, 'A'), other = case_new(8, 8, 'B');
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        const boggle_solver *solver = boggle_solver_find(names[i]);
        void *first = solver->prepare(&one.board), *second = solver->prepare(&other.board);
        CHECK(first && first == second);
        solver->release(first);
        solver->release(second);
    }
    case_free(&one);
    case_free(&other);
}

TEST(lists_around_each_lane_count) {
    Random random = {3};
    for (size_t count = 0; count <= 70; count++)
        check_all(random_case(&random, 5, 5, 9, count, 18), false);
    check_all(random_case(&random, 5, 5, 5, 600, 9), false); /* dp-iterative has 255 stamps */
}

TEST(the_longest_rows_and_columns) {
    Random random = {4};
    check_all(random_case(&random, 1, BOGGLE_MAX_SIDE, 26, 10, 30), false);
    check_all(random_case(&random, BOGGLE_MAX_SIDE, 1, 26, 10, 30), false);
}

/* A thin path leads into a field of As and out again, so that auto must switch both ways. */
TEST(frontiers_that_swell_and_thin) {
    Random random = {5};
    for (int side = 70; side <= 280; side *= 2) {
        Case one = random_case(&random, side, side + 3, 20, 20, 200);
        for (int y = 0; y < side; y++) memset(board_at(&one.board, y, 40), 'Z', (size_t)side - 37);
        for (int trial = 0; trial < 12; trial++) {
            char word[300] = "";
            int y = (int)random_below(&random, (size_t)side),
                back = (int)random_below(&random, (size_t)side);
            memcpy(word, board_at(&one.board, y, 10), 30);
            memset(word + 30, 'Z', 60);
            for (int n = 0; n < 30; n++) word[90 + n] = *board_at(&one.board, back, 39 - n);
            words_add(&one.words, word);
        }
        check_all(one, true);
    }
}

TEST(a_word_of_100000_letters) {
    static const char *const must_take[] = {"dp-iterative", "bitset", "simd", "sparse", "auto"};
    char *word = allocate(BOGGLE_MAX_LENGTH + 2, 1);
    for (int side = 5; side <= 9; side += 4) {
        Case one = case_new(side, side, 'A');
        words_add(&one.words, memset(word, 'A', BOGGLE_MAX_LENGTH));
        word[BOGGLE_MAX_LENGTH - 1] = 'B';
        if (side == 5) words_add(&one.words, word);
        words_add(&one.words, "A");
        for (size_t i = 0; i < COUNT_OF(must_take); i++)
            CHECK(boggle_solver_takes(boggle_solver_find(must_take[i]), side, side,
                                      BOGGLE_MAX_LENGTH, 1 << 28, NULL));
        check_all(one, true);
    }
    boggle_words words = {0};
    CHECK(!boggle_words_add(&words, memset(word, 'A', BOGGLE_MAX_LENGTH + 1), BOGGLE_MAX_LENGTH + 1,
                            NULL));
    free(word);
}

TEST(recursion_reaches_its_stated_limit_and_refuses_more) {
    const boggle_solver *naive = boggle_solver_find("naive");
    char *word = allocate(naive->max_length + 2, 1);
    Case one = make_case("AA", memset(word, 'A', naive->max_length), NULL);
    bool found[2] = {false, false};
    boggle_error error;
    CHECK(boggle_solve(naive, &one.board, &one.words, found, &error) && found[0]);
    words_add(&one.words, memset(word, 'A', naive->max_length + 1));
    CHECK(!boggle_solve(naive, &one.board, &one.words, found, &error));
    CHECK(strstr(error.cause, "at most 5000 letters"));
    CHECK(boggle_solve(NULL, &one.board, &one.words, found, &error) && found[1]);
    one.board.cells[1] = 'a';
    CHECK(!boggle_solve(NULL, &one.board, &one.words, found, &error) &&
          strstr(error.cause, "cell 0,1"));
    case_free(&one);
    free(word);
}

TEST(steps_on_the_judges_worst_word) {
    Case one = make_case(all_a, NULL);
    boggle_count steps;
    CHECK(boggle_solver_find("naive")->forecast(&one.board, "AAAAAAAAAB", &steps));
    CHECK(steps.digits == 77734153 && steps.scale == 0);
    CHECK(steps_of("naive", &one.board, "AAAAAAB") == 25 + 144 + 912 + 5832 + 37680 + 243264);
    CHECK(steps_of("dp", &one.board, "AAAAAAAAAB") == 225);
    CHECK(steps_of("sparse", &one.board, "AAAAAAAAAB") == 225);
    CHECK(steps_of("bitset", &one.board, "AAAAAAAAAB") == 9);
    CHECK(steps_of("pruned", &one.board, "AAAAAAAAAB") == 0);
    case_free(&one);
}

TEST(timed_twins_count_nothing) {
    Case one = make_case(all_a, "AAAA", NULL);
    bool found = false;
    for (size_t i = 0; boggle_solver_at(i); i++) {
        boggle_job job = {&one.board, &one.words, &found, 0};
        CHECK(boggle_solver_run(boggle_solver_at(i), &job) && job.steps == 0);
    }
    case_free(&one);
}

TEST(forecasts_equal_counted_steps) {
    Random random = {6};
    for (int trial = 0; trial < 150; trial++) {
        Case one = random_case(&random, 1 + trial % 6, 1 + trial / 6 % 7, 1 + trial % 4, 8, 7);
        const boggle_solver *solver = NULL;
        for (size_t s = 0; (solver = boggle_solver_at(s)); s++)
            for (size_t i = 0; solver->forecast && i < one.words.count; i++) {
                const char *word = boggle_word(&one.words, i);
                boggle_count steps;
                CHECK(solver->forecast(&one.board, word, &steps) && steps.scale == 0);
                CHECK_THAT(steps.digits == steps_of(solver->name, &one.board, word), "%s on %s",
                           solver->name, word);
            }
        case_free(&one);
    }
}

/* On 2x2 there are 4 * 3^(n-1) walks of n cells, so 2 * (3^n - 1) of up to n. */
TEST(forecasts_go_beyond_64_bits) {
    Case one = make_case("AA/AA", NULL);
    char word[1002] = "";
    memset(word, 'A', 1000);
    word[1000] = 'B';
    boggle_count steps;
    CHECK(boggle_solver_find("naive")->forecast(&one.board, word, &steps));
    CHECK_NEAR(log((double)steps.digits) + steps.scale * log(2), log(2) + 1000 * log(3), 1e-12);
    case_free(&one);
}

TEST(a_solver_that_names_no_longest_word_takes_any) {
    CHECK(boggle_solver_takes(&(boggle_solver){.name = "any"}, 5, 5, BOGGLE_MAX_LENGTH, 0, NULL));
}
