#include "answer_tests.h"

#include "base/memory.h"
#include "boggle.h"
#include "mistakes.h"
#include "problem/judge_limits.h"
#include "problem/solver.h"
#include "test.h"
#include "thin_paths.h"
#include "workloads/scattered.h"

#include <stdint.h>
#include <string.h>

enum { SEEDED_TESTS = 40, SEEDED_STARTS = 120, STARTS_A_MISTAKE = 4 };
/* For the start-cell question: two words on each of the first six paths of each unit. */
enum { THIN_STARTS = 2 * 6 * LONGEST_UNIT };

/* The board's 25 letters differ, so each word has at most one walk. */
static void distinct_board(char *board, size_t missing) {
    for (size_t i = 0; i < JUDGE_CELLS; i++) board[i] = (char)('A' + (missing + 1 + i) % 26);
}

/* Ten words to a case. */
static Query *add_query(Test *test, size_t missing) {
    Query *query = &test->queries[test->count];
    *query = (Query){.case_number = test->count++ / JUDGE_WORDS};
    distinct_board(query->board, missing);
    return query;
}

static void one_word(Test *test) {
    memcpy(add_query(test, 25)->word, "ABG", 3);
}

/* Each letter alone, with that letter on the board and off it. */
static void single_letters(Test *test) {
    for (size_t letter = 0; letter < 26; letter++)
        for (size_t i = 0; i < JUDGE_WORDS; i++)
            add_query(test, letter)->word[0] = (char)('A' + (letter + 3 * i) % 26);
}

/* Every move, allowed or not, from every cell. */
static void pairs_from(Test *test, size_t first, size_t end) {
    for (size_t from = first; from < end; from++)
        for (size_t to = 0; to < JUDGE_CELLS; to++) {
            Query *query = add_query(test, 25);
            query->word[0] = query->board[from];
            query->word[1] = query->board[to];
        }
}

static void early_pairs(Test *test) {
    pairs_from(test, 0, 13);
}

static void late_pairs(Test *test) {
    pairs_from(test, 13, JUDGE_CELLS);
}

enum { CHEAP_STEPS = 3000 };

static uint64_t naive_steps(char *cells, const char *word) {
    boggle_board board = {JUDGE_SIDE, JUDGE_SIDE, cells};
    return steps_on(boggle_solver_find("naive"), &board, word).digits;
}

static bool is_cheap(Query query) {
    char backwards[JUDGE_LENGTH + 1] = "";
    for (size_t n = 0, length = strlen(query.word); n < length; n++)
        backwards[n] = query.word[length - 1 - n];
    return naive_steps(query.board, query.word) <= CHEAP_STEPS &&
           naive_steps(query.board, backwards) <= CHEAP_STEPS;
}

static void add_if_cheap(Test *test, Query query) {
    if (is_cheap(query)) test->queries[test->count++] = query;
}

static void add_thin_path(Test *test, size_t unit, size_t number) {
    Query queries[JUDGE_WORDS];
    thin_path_case(unit, number, queries);
    for (size_t i = 0; i < JUDGE_WORDS; i++) add_if_cheap(test, queries[i]);
}

static void thin_runs(Test *test) {
    for (size_t number = 0; number < JUDGE_CASES; number++) add_thin_path(test, 1, number);
}

static void thin_pairs(Test *test) {
    for (size_t number = 0; number < JUDGE_CASES; number++) add_thin_path(test, 2, number);
}

static void thin_triples(Test *test) {
    for (size_t number = 0; number < JUDGE_CASES; number++) add_thin_path(test, 3, number);
}

static void branching_paths(Test *test) {
    for (size_t number = 0; number < JUDGE_CASES; number++)
        add_thin_path(test, 1 + number % LONGEST_UNIT, JUDGE_CASES + number);
}

/* One B among As, and then one more A among nine As that do not touch, each in every cell. */
static void lone_cells(Test *test) {
    static const char *const boards[] = {"AAAAAAAAAAAAAAAAAAAAAAAAA", "ABABABBBBBABABABBBBBABABA"};
    static const char *const words[][JUDGE_WORDS] = {
        {"AB", "BA", "BB", "AAB", "BAA", "BAB", "ABBA", "BAAB", "BABABABABA", "BBBBBBBBBB"},
        {"AA", "AAA", "AAAA", "BAAB", "AABAA", "BAAAB", "AAAAAAA", "BAAAAAAAAB", "AAAAAAAAAA",
         "ABABABABAB"}};
    for (size_t number = 0; number < JUDGE_CASES; number++) {
        size_t kind = number / JUDGE_CELLS;
        for (size_t i = 0; i < JUDGE_WORDS; i++) {
            Query query = {.case_number = number};
            memcpy(query.board, boards[kind], JUDGE_CELLS);
            query.board[number % JUDGE_CELLS] = kind == 0 ? 'B' : 'A';
            memcpy(query.word, words[kind][i], strlen(words[kind][i]));
            add_if_cheap(test, query);
        }
    }
}

static Query thin_path_start(size_t index) {
    Query queries[JUDGE_WORDS];
    size_t path = index / 2;
    thin_path_case(1 + path % LONGEST_UNIT, path / LONGEST_UNIT, queries);
    return queries[index % 2];
}

static char letter_of(Random *random, const char *letters) {
    return letters[random_below(random, strlen(letters))];
}

/* Few letters make many walks for a cache to confuse; many make edges and moves matter. */
static void draw_board(Random *random, char *board, const char *before) {
    static const size_t alphabets[] = {1, 2, 2, 3, 3, 4, 4, 5, 6, 8, 12, 26, 26};
    size_t order[26], size = alphabets[random_below(random, COUNT_OF(alphabets))];
    random_order(random, order, 26);
    bool distinct = size == 26 && random_below(random, 2);
    for (size_t i = 0; i < JUDGE_CELLS; i++)
        board[i] = (char)('A' + order[distinct ? i : random_below(random, size)]);
    if (before && random_below(random, 5) == 0) { /* nearly the last board */
        memcpy(board, before, JUDGE_CELLS);
        size_t cell = random_below(random, JUDGE_CELLS);
        board[cell] = random_letter(random, 'A', 'Z');
    }
}

static void spoil(Random *random, Query *query) {
    size_t length = strlen(query->word), places[] = {0, length - 1, random_below(random, length)};
    char *letter = &query->word[places[random_below(random, COUNT_OF(places))]];
    if (random_below(random, 4))
        *letter = letter_of(random, query->board);
    else
        *letter = random_letter(random, 'A', 'Z');
}

/* A relative of an earlier word, which a stale cache or buffer would take for it. */
static void echo(Random *random, Query *query, const Query *earlier) {
    char *word = query->word;
    size_t length = strlen(earlier->word);
    memcpy(word, earlier->word, sizeof earlier->word);
    switch (random_below(random, 5)) {
    case 0: word[1 + random_below(random, length)] = '\0'; break;
    case 1:
        if (length < JUDGE_LENGTH) {
            word[length] = letter_of(random, query->board);
            word[length + 1] = '\0';
        }
        break;
    case 2:
        for (size_t i = 0; i < length; i++) word[i] = earlier->word[length - 1 - i];
        break;
    case 3: spoil(random, query); break;
    default: break;
    }
}

static void draw_word(Random *random, Query *query, size_t earlier_queries) {
    size_t length = random_below(random, 4) ? 1 + random_below(random, JUDGE_LENGTH) : JUDGE_LENGTH;
    size_t kind = random_below(random, 10);
    memset(query->word, 0, sizeof query->word);
    spell_walk(random, &(boggle_board){JUDGE_SIDE, JUDGE_SIDE, query->board}, query->word, length);
    if (kind < 2) {
        spoil(random, query);
    } else if (kind < 4) {
        spell_mistaken_walk(random, query->board, query->word, length);
    } else if (kind < 5) {
        for (size_t i = 0; i < length; i++) query->word[i] = letter_of(random, query->board);
    } else if (kind < 7 && earlier_queries > 0) {
        size_t reach = earlier_queries < JUDGE_WORDS ? earlier_queries : JUDGE_WORDS;
        echo(random, query, query - 1 - random_below(random, random_below(random, 2) ? reach : 1));
    }
}

static void seeded_test(Random *random, Test *test, bool full) {
    for (size_t number = 0; number < JUDGE_CASES; number++) {
        Query blank = {.case_number = number};
        draw_board(random, blank.board, number ? test->queries[test->count - 1].board : NULL);
        for (size_t left = full ? JUDGE_WORDS : 1 + random_below(random, JUDGE_WORDS); left > 0;
             left--) {
            Query *query = &test->queries[test->count];
            *query = blank;
            do {
                draw_word(random, query, test->count);
            } while (!is_cheap(*query));
            test->count++;
        }
    }
}

enum { RARE_LETTER = 'Z' };

/* One walk that ends on the rare letter, and one that starts on it, perhaps in another cell. */
static void spell_joined_walks(Random *random, Query *query) {
    boggle_board board = {JUDGE_SIDE, JUDGE_SIDE, query->board};
    size_t length = 3 + random_below(random, JUDGE_LENGTH - 2);
    size_t joint = 1 + random_below(random, length - 2);
    do {
        spell_walk(random, &board, query->word, joint + 1);
    } while (query->word[joint] != RARE_LETTER);
    do {
        spell_walk(random, &board, query->word + joint, length - joint);
    } while (query->word[joint] != RARE_LETTER);
}

/* Of several long walks, the one that plain recursion finds last. Its many dead ends fill a cache,
 * and a key that confuses two states then hides the way. */
static void spell_late_walk(Random *random, Query *query) {
    enum { TRIES = 8 };
    Query draft = *query;
    uint64_t most_steps = 0;
    for (size_t i = 0; i < TRIES; i++) {
        spell_walk(random, &(boggle_board){JUDGE_SIDE, JUDGE_SIDE, draft.board}, draft.word,
                   JUDGE_LENGTH);
        uint64_t steps = naive_steps(draft.board, draft.word);
        if (i > 0 && (steps <= most_steps || steps > CHEAP_STEPS)) continue;
        most_steps = steps;
        *query = draft;
    }
}

static void dead_ends(Test *test) {
    enum { FEWEST_LETTERS = 3, ALPHABETS = 4 };
    Random random = {0};
    for (size_t number = 0; number < JUDGE_CASES; number++) {
        Query blank = {.case_number = number};
        char last = (char)('A' + FEWEST_LETTERS - 1 + number % ALPHABETS);
        for (size_t i = 0; i < JUDGE_CELLS; i++) blank.board[i] = random_letter(&random, 'A', last);
        for (size_t i = 0; i < 2; i++)
            blank.board[random_below(&random, JUDGE_CELLS)] = RARE_LETTER;
        for (size_t i = 0; i < JUDGE_WORDS; i++) {
            Query query = blank;
            (i % 2 ? spell_late_walk : spell_joined_walks)(&random, &query);
            add_if_cheap(test, query);
        }
    }
}

/* A start-cell question: mostly from where its walk began, and else from any cell. */
static Query draw_start(Random *random) {
    for (;;) {
        Query query = {0};
        draw_board(random, query.board, NULL);
        query.start = spell_mistaken_walk(random, query.board, query.word,
                                          1 + random_below(random, JUDGE_LENGTH));
        if (random_below(random, 4) == 0) spoil(random, &query);
        if (random_below(random, 6) == 0) query.start = (int)random_below(random, JUDGE_CELLS);
        if (is_cheap(query)) return query;
    }
}

/* Each costs a start of the program, so it is chosen to be one that the mistake gets wrong. */
static Query draw_start_against(Random *random, size_t mistake) {
    enum { MOST_TRIES = 400 };
    Query query = draw_start(random);
    for (size_t i = 0; i < MOST_TRIES && !mistake_shows(mistake, FORMAT_HASWORD, &query); i++)
        query = draw_start(random);
    return query;
}

static bool start_test(size_t index, Random *random, Test *test) {
    size_t aimed = STARTS_A_MISTAKE * mistake_count;
    if (index == 0)
        one_word(test);
    else if (index <= aimed + SEEDED_STARTS)
        test->queries[test->count++] =
            index <= aimed ? draw_start_against(random, index % mistake_count) : draw_start(random);
    else if (index <= aimed + SEEDED_STARTS + THIN_STARTS)
        test->queries[test->count++] = thin_path_start(index - aimed - SEEDED_STARTS - 1);
    return test->count > 0;
}

bool answer_test(size_t index, Random *random, Test *test, Label *purpose) {
    static const struct {
        void (*fill)(Test *test);
        const char *purpose;
    } fixed[] = {{one_word, "one short word"},
                 {single_letters, "each letter alone, on the board and off it"},
                 {early_pairs, "every move, allowed or not, from the first 13 cells"},
                 {late_pairs, "every move, allowed or not, from the last 12 cells"},
                 {thin_runs, "long, thin paths that repeat one letter"},
                 {thin_pairs, "long, thin paths that repeat two letters"},
                 {thin_triples, "long, thin paths that repeat three letters"},
                 {branching_paths, "long, thin paths with side branches"},
                 {lone_cells, "cells that touch no other cell of their letter"},
                 {dead_ends, "words with many dead ends, and words whose halves do not meet"}};
    test->count = 0;
    *purpose = label("%s", index < COUNT_OF(fixed) ? fixed[index].purpose
                                                   : "random walks, near misses and related words");
    if (test->format == FORMAT_HASWORD) return start_test(index, random, test);
    if (index < COUNT_OF(fixed))
        fixed[index].fill(test);
    else if (index < COUNT_OF(fixed) + SEEDED_TESTS)
        seeded_test(random, test, index % 4 != 3);
    return test->count > 0;
}

void telling_test(Random *random, Test *test) {
    test->count = 0;
    if (test->format == FORMAT_JUDGE)
        seeded_test(random, test, true);
    else
        for (; test->count < STARTS_A_MISTAKE * mistake_count; test->count++)
            test->queries[test->count] = draw_start_against(random, test->count % mistake_count);
}

/* Few words need the place in the cache, so every other one is the best of many. */
void cache_test(Random *random, Test *test) {
    enum { MOST_TRIES = 100 };
    telling_test(random, test);
    for (size_t i = 0; i < test->count; i++) {
        Query *query = &test->queries[i];
        for (size_t tries = i % 2 ? 0 : MOST_TRIES;
             !has_no_choice(query, 0, 0) || (tries < MOST_TRIES && !needs_place_in_cache(query));
             tries++)
            draw_word(random, query, 0);
    }
}
