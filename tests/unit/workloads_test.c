/* Each workload keeps its promise, at every size that it takes. */
#include "base/error.h"
#include "base/memory.h"
#include "base/text.h"
#include "boggle.h"
#include "problem/input.h"
#include "test.h"
#include "workloads/word_list.h"
#include "workloads/workload.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

static const Shape shapes[] = {{5, 5, 7, 6}, {1, 9, 5, 3}, {9, 1, 6, 3},  {2, 5, 4, 4},
                               {3, 7, 6, 5}, {6, 6, 6, 9}, {20, 33, 4, 9}};

static Case generate(const Workload *workload, Shape shape, uint64_t seed) {
    Case list = make_case("A", "CAT", "TO", "EXTRAORDINARY", "SEA", "CAT", "I", NULL);
    Error error;
    CHECK_THAT(workload_takes(workload, shape, &list.words, &error), "%s", error.text);
    Generator generator = generator_new(workload, shape, seed, &list.words);
    Case one = generator_next(&generator);
    CHECK(one.words.count == shape.count && one.board.rows == shape.rows &&
          one.board.cols == shape.cols);
    generator_free(&generator);
    case_free(&list);
    return one;
}

static bool has(const Case *one, const char *letters, size_t length) {
    Case part = case_on(&one->board);
    CHECK(boggle_words_add(&part.words, letters, length, NULL));
    bool *found = reference_for(&part), result = found[0];
    free(found);
    case_free(&part);
    return result;
}

static void for_each_word(const Workload *workload,
                          void (*check)(const Case *, const char *, size_t)) {
    for (size_t i = 0; i < COUNT_OF(shapes); i++) {
        Case one = generate(workload, shapes[i], i);
        for (size_t w = 0; w < one.words.count; w++) {
            CHECK(boggle_word_length(&one.words, w) == shapes[i].length);
            check(&one, boggle_word(&one.words, w), shapes[i].length);
        }
        case_free(&one);
    }
}

static void fails_at_the_last_letter(const Case *one, const char *word, size_t length) {
    CHECK(has(one, word, length - 1) && !has(one, word, length));
}

static void has_each_letter(const Case *one, const char *word, size_t length) {
    for (size_t n = 0; n < length; n++) CHECK(has(one, word + n, 1));
}

static void beats_pruned(const Case *one, const char *word, size_t length) {
    for (size_t n = 0; n + 1 < length; n++) CHECK(has(one, word + n, 2));
    CHECK(word[0] == word[length - 1]);
    CHECK(steps_of("pruned", &one->board, word) == steps_of("naive", &one->board, word));
}

static void fails_near_the_end(const Case *one, const char *word, size_t length) {
    for (size_t i = 0; i < board_cells(&one->board); i++) CHECK(one->board.cells[i] <= 'B');
    CHECK(has(one, word, length - 2) && !has(one, word, length));
}

static void is_there(const Case *one, const char *word, size_t length) {
    CHECK(has(one, word, length));
}

TEST(the_traps_fail_only_at_the_end) {
    for_each_word(&all_a_workload, fails_at_the_last_letter);
    for_each_word(&walled_workload, fails_at_the_last_letter);
    for_each_word(&walled_workload, has_each_letter);
    for_each_word(&decoy_workload, fails_at_the_last_letter);
    for_each_word(&decoy_workload, beats_pruned);
    for_each_word(&two_letter_workload, fails_near_the_end);
}

TEST(planted_and_snake_words_are_there) {
    for_each_word(&planted_workload, is_there);
    for_each_word(&snake_workload, is_there);
    for (int side = 2; side <= 12; side++) {
        Case one = generate(&snake_workload, (Shape){side, 14 - side, 300, 1}, 1);
        is_there(&one, boggle_word(&one.words, 0), 300);
        case_free(&one);
    }
}

TEST(the_snakes_frontier_is_thin_and_random_words_die_early) {
    Case snake = generate(&snake_workload, (Shape){200, 200, 1000, 1}, 1);
    CHECK(steps_of("sparse", &snake.board, boggle_word(&snake.words, 0)) < 2000);
    Case scattered = generate(&random_workload, (Shape){5, 5, 10, 100}, 1);
    for (size_t i = 0; i < 100; i++) CHECK(!has(&scattered, boggle_word(&scattered.words, i), 6));
    case_free(&snake);
    case_free(&scattered);
}

static size_t distinct_words(Case one) {
    size_t distinct = 0;
    for (size_t i = 0; i < one.words.count; i++) {
        size_t first = 0;
        while (strcmp(boggle_word(&one.words, first), boggle_word(&one.words, i)) != 0) first++;
        distinct += first == i;
    }
    case_free(&one);
    return distinct;
}

TEST(words_are_distinct_while_there_are_any_left) {
    CHECK(distinct_words(generate(&planted_workload, (Shape){5, 5, 10, 1500}, 1)) == 1500);
    CHECK(distinct_words(generate(&two_letter_workload, (Shape){5, 5, 10, 1500}, 1)) == 1500);
    CHECK(distinct_words(generate(&random_workload, (Shape){5, 5, 1, 40}, 1)) == 26);
    CHECK(distinct_words(generate(&dictionary_workload, (Shape){5, 5, 10, 4}, 1)) == 4);
    CHECK(distinct_words(generate(&dictionary_workload, (Shape){5, 5, 2, 9}, 1)) == 2);
}

static uint64_t fingerprint(uint64_t seed) {
    Text text = {0};
    for (size_t i = 0; i < 8; i++) {
        Case one = generate(workload_at(RULE_REUSE, i), (Shape){6, 7, 9, 5}, seed);
        case_print(&one, RULE_REUSE, &text);
        case_free(&one);
    }
    uint64_t hash = hash_bytes(text.bytes, text.size);
    text_free(&text);
    return hash;
}

/* Runs are comparable across machines and releases only while this holds. */
TEST(a_seed_gives_the_same_bytes_everywhere) {
    CHECK_THAT(fingerprint(1) == UINT64_C(0x2E7C7F86F2F5F26A), "got 0x%llX",
               (unsigned long long)fingerprint(1));
    CHECK(fingerprint(2) != fingerprint(1));
}

TEST(rolled_boards_use_each_die_once_and_share_one_list) {
    boggle_words list = {0};
    make_up_words(&list);
    CHECK_THAT(list.count == 60012 &&
                   hash_bytes(list.letters, list.start[list.count]) == UINT64_C(0x1D719FD959424153),
               "%zu words, 0x%llX", list.count,
               (unsigned long long)hash_bytes(list.letters, list.start[list.count]));
    CHECK(usual_shape(&dice_workload, (Shape){4, 4, 0, MOST_WORDS}, &list).count == list.count);
    Generator few = generator_new(&dice_workload, (Shape){4, 4, 6, 20}, 1, &list);
    Generator many = generator_new(&dice_workload, (Shape){4, 4, 6, 500}, 1, &list);
    Case first = generator_next(&few), second = generator_next(&few), other = generator_next(&many);
    CHECK(first.words.count == 20 && other.words.count == 500 &&
          boggle_words_longest(&other.words) == 6);
    CHECK_TEXT(boggle_word(&first.words, 19), boggle_word(&second.words, 19));
    CHECK(memcmp(first.board.cells, other.board.cells, 16) == 0 &&
          memcmp(first.board.cells, second.board.cells, 16) != 0);
    size_t with_qu = 0;
    for (int roll = 0; roll < 600; roll++) {
        Case one = generator_next_board(&few);
        size_t tiles = 0;
        for (size_t cell = 0; cell < 16; cell++) tiles += one.board.cells[cell] == 'Q';
        CHECK(tiles <= 1); /* only one die has that face */
        with_qu += tiles;
        case_free(&one);
    }
    CHECK_NEAR((double)with_qu, 100, 0.25);
    case_free(&first);
    case_free(&second);
    case_free(&other);
    boggle_words_free(&list);
}
