#include "timing_tests.h"

#include "problem/judge_limits.h"
#include "test.h"
#include "workloads/traps.h"

/* The first case stays as it is written. */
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

/* Each trap is set as it stands, and then backwards, unless that is the same word. */
static const Trap *find_trap(size_t index, bool *backwards) {
    for (const Trap *trap = traps; trap < traps + trap_count; trap++) {
        size_t ways = has_two_directions(trap) ? 2 : 1;
        *backwards = index == 1;
        if (index < ways) return trap;
        index -= ways;
    }
    return NULL;
}

/* The first cell from the middle on that holds the first letter: it has the most neighbours. */
static void choose_start(Query *query) {
    for (int i = JUDGE_CELLS; i-- > 0;) {
        int cell = (JUDGE_CELLS / 2 + i) % JUDGE_CELLS;
        if (query->board[cell] == query->word[0]) query->start = cell;
    }
}

bool timing_test(size_t index, Random *random, Test *test, Label *defeats) {
    bool backwards = false;
    const Trap *trap = find_trap(index, &backwards);
    if (!trap) return false;
    *defeats = label("%s%s", trap->defeats, backwards ? " (the word backwards)" : "");
    char cells[JUDGE_CELLS];
    trap_board(trap, JUDGE_SIDE, JUDGE_SIDE, cells);
    test->count = 0;
    for (size_t number = 0; number < JUDGE_CASES; number++) {
        Query query = {.case_number = number};
        char letters[26];
        turn_and_reletter(random, number == 0, cells, query.board, letters);
        for (size_t i = 0; i < JUDGE_WORDS; i++) {
            trap_word(trap, JUDGE_LENGTH, backwards, (char)('Z' - i), query.word);
            for (char *letter = query.word; *letter; letter++) *letter = letters[*letter - 'A'];
            choose_start(&query);
            test->queries[test->count++] = query;
        }
    }
    if (test->format == FORMAT_HASWORD) test_keep(test, 0, 1);
    return true;
}
