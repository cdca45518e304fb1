/* Inputs that look for wrong answers. Every word is cheap even for plain recursion, so that a slow
 * program's wrong answers are found before its slowness is. */
#include "base/memory.h"
#include "judge.h"
#include "problem/steps.h"
#include "workloads/workload.h"

#include <string.h>

enum { SEEDED_TESTS = 60 };

/* The board's 25 letters differ, so each word has at most one walk. */
static void distinct_board(char *board, size_t missing) {
    for (size_t i = 0; i < JUDGE_CELLS; i++) board[i] = (char)('A' + (missing + 1 + i) % 26);
}

/* Ten words to a case. */
static Question *add_question(Test *test, size_t missing) {
    Question *question = &test->questions[test->count];
    *question = (Question){.case_number = test->count++ / JUDGE_WORDS};
    distinct_board(question->board, missing);
    return question;
}

static void one_word(Test *test) {
    memcpy(add_question(test, 25)->word, "ABG", 3);
}

/* Each letter alone, with that letter on the board and off it. */
static void single_letters(Test *test) {
    for (size_t letter = 0; letter < 26; letter++)
        for (size_t i = 0; i < JUDGE_WORDS; i++)
            add_question(test, letter)->word[0] = (char)('A' + (letter + 3 * i) % 26);
}

/* Every move, allowed or not, from every cell. */
static void pairs_from(Test *test, size_t first, size_t end) {
    for (size_t from = first; from < end; from++)
        for (size_t to = 0; to < JUDGE_CELLS; to++) {
            Question *question = add_question(test, 25);
            question->word[0] = question->board[from];
            question->word[1] = question->board[to];
        }
}

static void early_pairs(Test *test) {
    pairs_from(test, 0, 13);
}

static void late_pairs(Test *test) {
    pairs_from(test, 13, JUDGE_CELLS);
}

static bool is_cheap(const Question *question) {
    enum { CHEAP_STEPS = 3000 };
    Question copy = *question;
    boggle_board board = {JUDGE_SIDE, JUDGE_SIDE, copy.board};
    return steps_on(boggle_solver_find("naive"), &board, copy.word).digits <= CHEAP_STEPS;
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

static void spoil(Random *random, Question *question) {
    size_t length = strlen(question->word),
           places[] = {0, length - 1, random_below(random, length)};
    char *letter = &question->word[places[random_below(random, COUNT_OF(places))]];
    if (random_below(random, 4))
        *letter = letter_of(random, question->board);
    else
        *letter = random_letter(random, 'A', 'Z');
}

/* A relative of an earlier word, which a stale cache or buffer would take for it. */
static void echo(Random *random, Question *question, const Question *earlier) {
    char *word = question->word;
    size_t length = strlen(earlier->word);
    memcpy(word, earlier->word, sizeof earlier->word);
    switch (random_below(random, 5)) {
    case 0: word[1 + random_below(random, length)] = '\0'; break;
    case 1:
        if (length < JUDGE_LENGTH)
            word[length] = letter_of(random, question->board), word[length + 1] = '\0';
        break;
    case 2:
        for (size_t i = 0; i < length; i++) word[i] = earlier->word[length - 1 - i];
        break;
    case 3: spoil(random, question); break;
    default: break;
    }
}

static void draw_word(Random *random, Question *question, size_t earlier_questions) {
    size_t length = random_below(random, 4) ? 1 + random_below(random, JUDGE_LENGTH) : JUDGE_LENGTH;
    size_t kind = random_below(random, 10);
    memset(question->word, 0, sizeof question->word);
    spell_walk(random, &(boggle_board){JUDGE_SIDE, JUDGE_SIDE, question->board}, question->word,
               length);
    if (kind < 2) {
        spoil(random, question);
    } else if (kind < 4) {
        spell_mistaken_walk(random, question->board, question->word, length);
    } else if (kind < 5) {
        for (size_t i = 0; i < length; i++) question->word[i] = letter_of(random, question->board);
    } else if (kind < 7 && earlier_questions > 0) {
        size_t reach = earlier_questions < JUDGE_WORDS ? earlier_questions : JUDGE_WORDS;
        echo(random, question,
             question - 1 - random_below(random, random_below(random, 2) ? reach : 1));
    }
}

void seeded_test(Random *random, Test *test, bool full) {
    test->count = 0;
    for (size_t number = 0; number < JUDGE_CASES; number++) {
        Question blank = {.case_number = number};
        draw_board(random, blank.board, number ? test->questions[test->count - 1].board : NULL);
        for (size_t left = full ? JUDGE_WORDS : 1 + random_below(random, JUDGE_WORDS); left > 0;
             left--) {
            Question *question = &test->questions[test->count];
            *question = blank;
            do {
                draw_word(random, question, test->count);
            } while (!is_cheap(question));
            test->count++;
        }
    }
}

bool answer_test(size_t index, Random *random, Test *test) {
    static void (*const fixed[])(Test * test) = {one_word, single_letters, early_pairs, late_pairs};
    test->count = 0;
    if (index < COUNT_OF(fixed))
        fixed[index](test);
    else if (index < COUNT_OF(fixed) + SEEDED_TESTS)
        seeded_test(random, test, index % 4 != 3);
    return test->count > 0;
}
