/* auto's shortcuts: that they are right, and that they bound its steps. */
#include "base/memory.h"
#include "base/random.h"
#include "boggle.h"
#include "problem/input.h"
#include "solvers/auto/costs.h"
#include "solvers/auto/probe.h"
#include "solvers/auto/shortcuts.h"
#include "test.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

static size_t statuses[3];

/* Small budgets make it stop and go on many times. */
static void check_probe(Case *one, size_t i, ptrdiff_t step, bool expected) {
    size_t length = boggle_word_length(&one->words, i);
    if (length < 2) return;
    boggle_job job = {.board = &one->board};
    Probe probe;
    probe_init(&probe, boggle_word(&one->words, i) + (step < 0 ? length - 1 : 0), step, length, 0);
    WordStatus status = OPEN;
    for (ptrdiff_t turn = 0; turn < 2000 && status == OPEN; turn++)
        status = probe_run(&probe, &job, &(ptrdiff_t){1 + turn % 200}, 0);
    CHECK_THAT(status != (expected ? NO : YES), "wrong on %dx%d: %s", one->board.rows,
               one->board.cols, boggle_word(&one->words, i));
    CHECK(status != OPEN || length > 3);
    statuses[status]++;
}

static void check_shortcuts(Case one) {
    bool *expected = reference_for(&one);
    boggle_job job = {.board = &one.board, .words = &one.words};
    Shortcuts shortcuts = {0};
    for (size_t i = 0; i < one.words.count; i++) {
        check_probe(&one, i, 1, expected[i]);
        check_probe(&one, i, -1, expected[i]);
        WordAttempt attempt;
        attempt_init(&attempt, &shortcuts, &job, i);
        WordStatus status = OPEN;
        for (size_t turn = 0; turn < 1 + i % 4 * 30 && status == OPEN; turn++)
            status = attempt_run(&attempt, LEAST_BUDGET, STEP_COST);
        CHECK(status != (expected[i] ? NO : YES));
    }
    free(expected);
    case_free(&one);
}

TEST(shortcuts_agree_with_the_reference) {
    static const int shapes[][2] = {{1, 200}, {200, 1}, {2, 64},  {2, 65},  {2, 66}, {3, 130},
                                    {70, 2},  {9, 9},   {20, 20}, {6, 200}, {40, 33}};
    Random random = {1};
    for (size_t i = 0; i < COUNT_OF(shapes); i++)
        for (int letters = 2; letters <= 26; letters += 4)
            for (size_t longest = 5; longest <= 80; longest *= 4)
                check_shortcuts(
                    random_case(&random, shapes[i][0], shapes[i][1], letters, 20, longest));
    CHECK(statuses[YES] > 3000 && statuses[NO] > 1000 && statuses[OPEN] > 100);
}

/* The walk to the left fails first, and at a cell that the probe takes for the one on the right. */
TEST(a_probe_that_confuses_two_cells_does_not_say_no) {
    Case one = make_case("XIHGFEDCBABCDEFGHIJ", "ABCDEFGHIJ", NULL);
    check_probe(&one, 0, 1, true);
    case_free(&one);
}

static char *repeated(const char *letters, size_t length) {
    char *word = allocate(length + 1, 1);
    for (size_t n = 0; n < length; n++) word[n] = letters[n % strlen(letters)];
    return word;
}

static uint64_t one_advance(const boggle_board *board) {
    return steps_of("simd", board, "AA");
}

TEST(auto_soon_meets_a_long_word_that_is_everywhere) {
    Case one = case_new(300, 400, 'A');
    for (int y = 0; y < 300; y++)
        for (int x = (y + 1) % 2; x < 400; x += 2) *board_at(&one.board, y, x) = 'B';
    char *word = repeated("AB", 300);
    CHECK(steps_of("auto", &one.board, word) < 2 * steps_of("naive", &one.board, word));
    free(word);
    case_free(&one);
}

TEST(auto_does_not_follow_a_word_to_a_missing_letter_or_pair) {
    Case one = case_new(2000, 3, 'A');
    char *word = repeated("A", 1000);
    word[999] = 'B';
    CHECK(steps_of("auto", &one.board, word) < one_advance(&one.board));
    memset(board_at(&one.board, 1000, 0), 'C', 3);
    memset(board_at(&one.board, 1001, 0), 'B', (size_t)999 * 3);
    memset(word + 500, 'B', 500); /* As, then Bs; the Cs keep them apart */
    CHECK(steps_of("auto", &one.board, word) < steps_of("simd", &one.board, word) / 2);
    free(word);
    case_free(&one);
}

/* From the first letter, a probe is lost among the As. */
TEST(auto_probes_from_a_rare_last_letter) {
    Case one = case_new(300, 300, 'A');
    *board_at(&one.board, 299, 150) = 'B';
    char *word = repeated("A", 1000);
    word[999] = 'B';
    CHECK(steps_of("auto", &one.board, word) < steps_of("simd", &one.board, word) / 10);
    free(word);
    case_free(&one);
}

/* Each pair is there and both ends are everywhere, but the one C is far from the one B. */
TEST(shortcuts_that_fail_cost_a_share_of_the_frontier) {
    Case one = case_new(300, 300, 'A');
    *board_at(&one.board, 100, 100) = 'B';
    *board_at(&one.board, 200, 200) = 'C';
    char *word = repeated("A", 1000);
    word[500] = 'B';
    word[502] = 'C';
    CHECK(steps_of("auto", &one.board, word) < steps_of("simd", &one.board, word) * 11 / 10);
    free(word);
    case_free(&one);
}
