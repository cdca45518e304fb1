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

/* Starts from letter `from`, beside letter `to`. Small budgets make it stop and go on many times.
 */
static WordStatus check_probe(Case *one, size_t i, size_t from, size_t to, bool expected) {
    size_t length = boggle_word_length(&one->words, i);
    const char *word = boggle_word(&one->words, i);
    boggle_job job = {.board = &one->board};
    Probe probe;
    probe_init(&probe, word, length, from > to ? from : to,
               (Scan){.first = word[from], .second = word[to]});
    WordStatus status = OPEN;
    for (ptrdiff_t turn = 0; turn < 2000 && status == OPEN; turn++)
        status = probe_run(&probe, &job, &(ptrdiff_t){1 + turn % 200}, 0);
    CHECK_THAT(status != (expected ? NO : YES), "wrong on %dx%d: %s", one->board.rows,
               one->board.cols, word);
    CHECK(status != OPEN || length > 3);
    statuses[status]++;
    return status;
}

static void check_shortcuts(Case one) {
    bool *expected = reference_for(&one);
    boggle_job job = {.board = &one.board, .words = &one.words};
    Shortcuts shortcuts;
    memset(&shortcuts, 0xFF, sizeof shortcuts); /* it must not rely on zeros */
    shortcuts_init(&shortcuts);
    for (size_t i = 0; i < one.words.count; i++) {
        size_t pairs = boggle_word_length(&one.words, i) - 1;
        if (pairs > 0) {
            check_probe(&one, i, i % pairs, i % pairs + 1, expected[i]);
            check_probe(&one, i, pairs - i % pairs, pairs - i % pairs - 1, expected[i]);
        }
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
    check_probe(&one, 0, 0, 1, true);
    case_free(&one);
}

/* The walk to the right is long and succeeds. The one to the left fails at once. */
TEST(a_long_walk_that_succeeds_does_not_prevent_a_no) {
    Case one = make_case("XABCDEFGHIJKL", "ZABCDEFGHIJKL", NULL);
    CHECK(check_probe(&one, 0, 1, 2, false) == NO);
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

/* Each pair is there, but the C beside the Bs is walled in by them. In the first corner, the rare
 * letters turn up sooner than the A does. */
TEST(auto_probes_from_a_rare_pair_in_the_middle) {
    for (int corner = 0; corner <= 299; corner += 299) {
        Case one = case_new(300, 300, 'A');
        int inner = corner ? corner - 1 : 1;
        *board_at(&one.board, 0, 0) = *board_at(&one.board, 299, 299) = 'C';
        *board_at(&one.board, corner, inner) = *board_at(&one.board, inner, corner) = 'B';
        *board_at(&one.board, inner, inner) = 'B';
        char *word = repeated("A", 2000);
        word[1000] = 'B';
        word[1001] = 'C';
        CHECK(steps_of("auto", &one.board, word) < steps_of("simd", &one.board, word) / 5);
        free(word);
        case_free(&one);
    }
}

/* Each pair is there, and the one C is too far from the one B for the probe to be sure. */
TEST(shortcuts_that_fail_cost_a_share_of_the_frontier) {
    Case one = case_new(300, 300, 'A');
    *board_at(&one.board, 100, 100) = 'B';
    *board_at(&one.board, 200, 200) = 'C';
    char *word = repeated("A", 1000);
    word[500] = 'B';
    word[550] = 'C';
    CHECK(steps_of("auto", &one.board, word) < steps_of("simd", &one.board, word) * 11 / 10);
    free(word);
    case_free(&one);
}
