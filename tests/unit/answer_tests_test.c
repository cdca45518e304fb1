/* The tests of the judge's tests: do they convict programs that are nearly right? */
#include "base/label.h"
#include "base/memory.h"
#include "base/random.h"
#include "base/text.h"
#include "judge/answer_tests.h"
#include "judge/check.h"
#include "judge/package.h"
#include "judge/test.h"
#include "problem/judge_limits.h"
#include "test.h"
#include "wrong_shortcuts.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { SEEDS = 10, MOST_SHORTCUTS = 64 };

/* Counts the words that each shortcut answers unlike the reference. */
static void count_wrong_answers(const Test *test, size_t *wrong) {
    bool expected[MOST_QUERIES];
    CHECK(wrong_shortcut_count <= MOST_SHORTCUTS);
    test_answers(test, expected);
    for (size_t i = 0; i < test->count; i++) {
        const Query *query = &test->queries[i];
        CHECK(strlen(query->board) == JUDGE_CELLS && query->word[0] &&
              strlen(query->word) <= JUDGE_LENGTH);
        CHECK(answer_without_shortcut(query->board, query->word) == expected[i]);
        for (size_t k = 0; k < wrong_shortcut_count; k++) {
            const WrongShortcut *shortcut = &wrong_shortcuts[k];
            wrong[k] +=
                shortcut->answer(query->board, query->word, shortcut->number) != expected[i];
        }
    }
}

static const WrongShortcut *first_unconvicted(const size_t *wrong) {
    for (size_t k = 0; k < wrong_shortcut_count; k++)
        if (wrong[k] == 0) return &wrong_shortcuts[k];
    return NULL;
}

static void check_all_are_convicted(const size_t *wrong, uint64_t seed) {
    const WrongShortcut *left = first_unconvicted(wrong);
    CHECK_THAT(!left, "seed %d accepts a program that %s, with N = %d", (int)seed, left->name,
               left->number);
}

TEST(check_convicts_every_wrong_shortcut_with_each_seed) {
    static Test test;
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        size_t wrong[MOST_SHORTCUTS] = {0};
        Random random = {seed};
        Label purpose;
        for (size_t i = 0; first_unconvicted(wrong) && answer_test(i, &random, &test, &purpose);
             i++)
            count_wrong_answers(&test, wrong);
        check_all_are_convicted(wrong, seed);
    }
}

TEST(a_package_convicts_every_wrong_shortcut) {
    size_t wrong[MOST_SHORTCUTS] = {0};
    CheckOptions options = {.seed = SEEDS + 1};
    Package *package = package_new(&options, "");
    for (size_t i = 0; first_unconvicted(wrong) && i < PACKAGE_TESTS; i++)
        count_wrong_answers(&package->tests[i], wrong);
    free(package);
    check_all_are_convicted(wrong, options.seed);
}

/* A shortcut that is simply broken would prove nothing about the tests. */
TEST(each_wrong_shortcut_is_right_on_most_random_words) {
    static Test test;
    size_t wrong[MOST_SHORTCUTS] = {0};
    telling_test(&(Random){1}, &test);
    count_wrong_answers(&test, wrong);
    for (size_t k = 0; k < wrong_shortcut_count; k++)
        CHECK_THAT(wrong[k] < test.count / 5, "%s", wrong_shortcuts[k].name);
}

/* A seed gives the same tests on every machine, and a teacher's grades rest on them. So a change to
 * these numbers belongs in the changelog. */
TEST(the_tests_of_a_seed_do_not_change_unnoticed) {
    static const uint64_t wanted[] = {
        [FORMAT_JUDGE] = 0xf5912efb867c98b5, [FORMAT_HASWORD] = 0xe7072b17d72ed93c};
    Test *test = allocate(1, sizeof *test);
    for (Format format = FORMAT_JUDGE; format <= FORMAT_HASWORD; format++) {
        Random random = {1};
        Text all = {0};
        Label purpose;
        test->format = format;
        for (size_t i = 0; answer_test(i, &random, test, &purpose); i++)
            for (const Query *query = test->queries; query < test->queries + test->count; query++)
                text_printf(&all, "%s %s\n", query->board, query->word);
        uint64_t hash = hash_bytes(all.bytes, all.size);
        text_free(&all);
        CHECK_THAT(hash == wanted[format], "format %d gives %#llx", (int)format,
                   (unsigned long long)hash);
    }
    free(test);
}
