/* Full-size inputs that look for exponential time. Each case is one trap, turned and relettered at
 * random, so that remembering earlier cases does not help. */
#include "base/memory.h"
#include "judge.h"

/* In a word, '?' is a letter that is not on the board, a different one each time. */
static const struct {
    const char *board, *word, *purpose;
} traps[] = {
    {"AAAAAAAAAAAAAAAAAAAAAAAAA", "AAAAAAAAA?", "plain recursion"},
    {"AAAAAAAAAAAAAAAAAACCAAACB", "AAAAAAAAAB",
     "recursion behind a check that each letter is on the board"},
    {"AAAAAAAAAAAAAAAAAAAAAAAAA", "AAAAAAAA?A", "recursion from the rarer end"},
    {"AAAAAAAAAAAAAAAAAACCAAACB", "AAAAAAAABA",
     "recursion from the rarer end, behind a check of each letter"},
    {"AAAAAAAAAAAAAAAAACCCAACAB", "AAAAAAAAAB",
     "recursion behind a check that each pair of letters is on the board"},
    {"AAAAAAAAAAAAAAACCCCCCCAAB", "AAAAAAAAAB", "recursion that meets the one trace late"},
    {"AAAAAAAAAAAAAAAAAAAAAAAAA", "AAAAAAAAAA",
     "recursion that goes on after it has found the word"},
    /* The best that `worst --solver pruned` finds: 4.3 million states a word. */
    {"BACAACCCAAAAAAAAAAAAAAAAA", "AAAAAAAABA",
     "recursion behind checks of each letter and pair, from the rarer end"},
};

/* The first case, which a failure shows, stays as it is written. */
static void turn_and_reletter(Random *random, bool first, const char *trap, char *board,
                              char letters[26]) {
    size_t order[26], turn = first ? 0 : random_below(random, 8);
    random_order(random, order, 26);
    for (size_t i = 0; i < 26; i++) letters[i] = (char)('A' + (first ? i : order[i]));
    for (size_t cell = 0; cell < JUDGE_CELLS; cell++) {
        size_t y = cell / JUDGE_SIDE, x = cell % JUDGE_SIDE;
        if (turn & 1) y = JUDGE_SIDE - 1 - y;
        if (turn & 2) x = JUDGE_SIDE - 1 - x;
        board[cell] = letters[trap[turn & 4 ? x * JUDGE_SIDE + y : y * JUDGE_SIDE + x] - 'A'];
    }
}

/* Each trap is set twice: as it stands, and backwards for recursion from the end of the word. */
bool timing_test(size_t index, Random *random, Test *test, Label *purpose) {
    if (index >= 2 * COUNT_OF(traps)) return false;
    const char *word = traps[index / 2].word;
    bool backwards = index % 2;
    *purpose = label("%s%s", traps[index / 2].purpose, backwards ? " (the word backwards)" : "");
    test->count = 0;
    for (size_t number = 0; number < JUDGE_CASES; number++) {
        Question question = {.case_number = number};
        char letters[26];
        turn_and_reletter(random, number == 0, traps[index / 2].board, question.board, letters);
        for (size_t i = 0; i < JUDGE_WORDS; i++) {
            for (size_t n = 0; n < JUDGE_LENGTH; n++) {
                char letter = word[backwards ? JUDGE_LENGTH - 1 - n : n];
                question.word[n] = letters[letter == '?' ? 25 - i : (size_t)(letter - 'A')];
            }
            test->questions[test->count++] = question;
        }
    }
    return true;
}
