#include "thin_paths.h"

#include "base/memory.h"
#include "base/random.h"
#include "test.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

/* One cell more than a word can cover, so that the longest word can fall short too. */
enum { LONGEST_PATH = JUDGE_LENGTH + 1 };
/* Places in a pattern's letters. The unit comes first. */
enum { HEAD = LONGEST_UNIT, TAIL = HEAD + 2, FILLER = TAIL + 2 };

/* For example XABABAY has a head and a tail of 1, a unit of 2 and a middle of 5. */
typedef struct {
    size_t head, unit, middle, tail;
    size_t letters[26];
} Pattern;

static size_t length_of(const Pattern *pattern) {
    return pattern->head + pattern->middle + pattern->tail;
}

static char letter_at(const Pattern *pattern, size_t n) {
    size_t tail_start = pattern->head + pattern->middle;
    size_t place = n < pattern->head ? HEAD + n
                   : n < tail_start  ? (n - pattern->head) % pattern->unit
                                     : TAIL + n - tail_start;
    return (char)('A' + pattern->letters[place]);
}

/* The longest middles come first, and then the same with other ends. */
static Pattern choose_pattern(Random *random, size_t unit, size_t number) {
    static const size_t lengths[] = {10, 9, 8, 7, 6, LONGEST_PATH, 5};
    static const size_t ends[][2] = {{1, 1}, {0, 1}, {1, 0}, {1, 1}, {2, 1}, {1, 2}, {0, 0}};
    const size_t *end = ends[number / COUNT_OF(lengths) % COUNT_OF(ends)];
    size_t middle = lengths[number % COUNT_OF(lengths)] - end[0] - end[1];
    Pattern pattern = {.head = end[0], .unit = unit, .middle = middle, .tail = end[1]};
    random_order(random, pattern.letters, 26);
    return pattern;
}

/* A cell touches itself too. */
static bool touch(size_t a, size_t b) {
    return abs((int)(a / JUDGE_SIDE) - (int)(b / JUDGE_SIDE)) <= 1 &&
           abs((int)(a % JUDGE_SIDE) - (int)(b % JUDGE_SIDE)) <= 1;
}

static bool can_follow(const size_t *path, size_t count, size_t cell) {
    if (count == 0) return true;
    if (cell == path[count - 1] || !touch(cell, path[count - 1])) return false;
    for (size_t n = 0; n + 1 < count; n++)
        if (touch(cell, path[n])) return false;
    return true;
}

/* Makes a path of `count` cells longer, at random. False at a dead end. */
static bool extend_path(Random *random, size_t *path, size_t count, size_t length) {
    if (count == length) return true;
    size_t first = random_below(random, JUDGE_CELLS);
    for (size_t i = 0; i < JUDGE_CELLS; i++) {
        path[count] = (first + i) % JUDGE_CELLS;
        if (can_follow(path, count, path[count]) && extend_path(random, path, count + 1, length))
            return true;
    }
    return false;
}

/* The stray cells hold letters of the path, and make false starts and side branches. */
static void draw_board(Random *random, const Pattern *pattern, size_t strays, Query *query) {
    size_t path[LONGEST_PATH] = {0}, length = length_of(pattern);
    extend_path(random, path, 0, length);
    memset(query->board, (int)('A' + pattern->letters[FILLER]), JUDGE_CELLS);
    for (size_t i = 0; i < strays; i++) {
        size_t cell = random_below(random, JUDGE_CELLS);
        query->board[cell] = letter_at(pattern, random_below(random, length));
    }
    for (size_t n = 0; n < length; n++) query->board[path[n]] = letter_at(pattern, n);
    query->start = (int)path[0];
}

/* A pattern that is too long for a word loses its last letters. */
static void spell(const Pattern *pattern, char *word) {
    memset(word, 0, JUDGE_LENGTH + 1);
    for (size_t n = 0; n < length_of(pattern) && n < JUDGE_LENGTH; n++)
        word[n] = letter_at(pattern, n);
}

static void reverse(char *word) {
    for (char *first = word, *last = word + strlen(word) - 1; first < last; first++) {
        char letter = *first;
        *first = *last;
        *last-- = letter;
    }
}

/* The same ends, with any number of units between them. */
static void spell_relative(Random *random, Pattern pattern, char *word) {
    size_t rest = pattern.middle % pattern.unit;
    size_t most_units = (JUDGE_LENGTH - pattern.head - pattern.tail - rest) / pattern.unit;
    pattern.middle = rest + pattern.unit * (1 + random_below(random, most_units));
    spell(&pattern, word);
    if (random_below(random, 2)) reverse(word);
}

static void spell_nearest(Pattern pattern, char *word) {
    if (length_of(&pattern) + pattern.unit <= JUDGE_LENGTH)
        pattern.middle += pattern.unit;
    else
        pattern.middle -= pattern.unit;
    spell(&pattern, word);
}

void thin_path_case(size_t unit, size_t number, Query queries[JUDGE_WORDS]) {
    enum { MOST_STRAYS = 6 };
    Random random = {number * LONGEST_UNIT + unit};
    Pattern pattern = choose_pattern(&random, unit, number);
    Query blank = {.case_number = number};
    draw_board(&random, &pattern, number < JUDGE_CASES ? 0 : 1 + number % MOST_STRAYS, &blank);
    for (size_t i = 0; i < JUDGE_WORDS; i++) queries[i] = blank;
    spell(&pattern, queries[0].word);
    spell_nearest(pattern, queries[1].word);
    for (size_t i = 2; i < JUDGE_WORDS; i++) spell_relative(&random, pattern, queries[i].word);
}
