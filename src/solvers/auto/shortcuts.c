/* Three shortcuts, each of which can stop and go on later:
 *
 *     pairs       two letters of the word are never neighbours, or one is missing    NO
 *     forwards    a probe from the first letter                                      YES or NO
 *     backwards   a probe from the last, which may be much rarer                     YES or NO
 *
 * They are what lets dp and pruned beat a frontier, which does the same work wherever a word is.
 * Invariant: a status other than OPEN is the word's answer.
 * Cost: their budgets, their rewards, and one memchr of the board for each letter. */
#include "shortcuts.h"

#include "costs.h"
#include "probe.h"

#include <string.h>

_Static_assert(ALPHABET <= 32, "a set of letters is one bit for each, in a uint32_t");

/* The first cell that holds the letter, or the number of cells if none does. */
static size_t first_cell(Shortcuts *shortcuts, const boggle_board *board, char letter,
                         ptrdiff_t *cost) {
    size_t index = letter_index(letter), cells = cell_count(board);
    if (!(shortcuts->located >> index & 1)) {
        const char *at = memchr(board->cells, letter, cells);
        shortcuts->located |= 1U << index;
        shortcuts->first[index] = (uint32_t)(at ? (size_t)(at - board->cells) : cells);
        *cost += FILTER_COST + (ptrdiff_t)(shortcuts->first[index] / CELLS_PER_UNIT);
    }
    return shortcuts->first[index];
}

/* Looks from the letter that turns up later, which is likely the rarer. */
static Scan scan_for(Shortcuts *shortcuts, const boggle_board *board, char a, char b,
                     ptrdiff_t *cost) {
    size_t first_a = first_cell(shortcuts, board, a, cost);
    size_t first_b = first_cell(shortcuts, board, b, cost);
    return first_a > first_b ? (Scan){.first = a, .second = b, .next = first_a}
                             : (Scan){.first = b, .second = a, .next = first_b};
}

/* Goes on with the pair that is being looked for. False if the budget is spent first. */
static bool learn_pair(Shortcuts *shortcuts, boggle_job *job, ptrdiff_t *budget) {
    Place place;
    WordStatus status = scan_next(&shortcuts->pair, job, &place, budget);
    if (status == OPEN) return false;
    uint32_t *known = status == YES ? shortcuts->beside : shortcuts->apart;
    size_t a = letter_index(shortcuts->pair.first), b = letter_index(shortcuts->pair.second);
    known[a] |= 1U << b;
    known[b] |= 1U << a;
    shortcuts->pair.first = '\0';
    return true;
}

/* Is each pair of the word side by side somewhere on the board? It starts from the end of the word,
 * since the frontier soon meets a fault near the start. */
static WordStatus check_pairs(WordAttempt *attempt, ptrdiff_t *budget) {
    Shortcuts *shortcuts = attempt->shortcuts;
    while (attempt->unchecked > 0) {
        char a = attempt->word[attempt->unchecked - 1], b = attempt->word[attempt->unchecked];
        if (shortcuts->apart[letter_index(a)] >> letter_index(b) & 1) return NO;
        if (*budget <= 0) return OPEN;
        if (shortcuts->beside[letter_index(a)] >> letter_index(b) & 1) {
            if (--attempt->unchecked % PAIRS_PER_UNIT == 0) --*budget;
            continue;
        }
        ptrdiff_t cost = 0; /* paid afterwards, so that a long search for a letter is put to use */
        if (!shortcuts->pair.first)
            shortcuts->pair = scan_for(shortcuts, attempt->job->board, a, b, &cost);
        bool is_learnt = learn_pair(shortcuts, attempt->job, budget);
        *budget -= cost;
        if (!is_learnt) return OPEN;
    }
    return attempt->length == 2 ? YES : OPEN;
}

static WordStatus run_probe(WordAttempt *attempt, bool backwards, ptrdiff_t *budget,
                            ptrdiff_t reward) {
    const boggle_board *board = attempt->job->board;
    Probe *probe = &attempt->probes[backwards];
    if (!probe->word) {
        const char *end = attempt->word + (backwards ? attempt->length - 1 : 0);
        ptrdiff_t cost = 0;
        size_t from = first_cell(attempt->shortcuts, board, *end, &cost);
        if (attempt->length == 1) return from < cell_count(board) ? YES : NO;
        probe_init(probe, end, backwards ? -1 : 1, attempt->length, from);
    }
    return probe_run(probe, attempt->job, budget, reward);
}

/* The pairs come first, being the cheapest. Then comes the probe that last settled a word. */
enum { PAIRS, LIKELY_PROBE, OTHER_PROBE, SHORTCUT_COUNT };

WordStatus attempt_run(WordAttempt *attempt, size_t budget, ptrdiff_t reward) {
    Shortcuts *shortcuts = attempt->shortcuts;
    if ((shortcuts->saved_budget += budget) < LEAST_BUDGET) return OPEN;
    ptrdiff_t all = (ptrdiff_t)shortcuts->saved_budget;
    /* If the pairs settled the word before, they get enough more to look up all of this one. */
    ptrdiff_t whole_word = shortcuts->pairs_won ? (ptrdiff_t)attempt->length / PAIRS_PER_UNIT : 0;
    const ptrdiff_t shares[SHORTCUT_COUNT] = {
        [PAIRS] = all / 2 + whole_word, [LIKELY_PROBE] = all, [OTHER_PROBE] = all / 4};
    shortcuts->saved_budget = 0;
    for (size_t turn = PAIRS; turn < SHORTCUT_COUNT; turn++) {
        bool backwards = shortcuts->backwards_won != (turn == OTHER_PROBE);
        ptrdiff_t left = shares[turn];
        WordStatus status = turn == PAIRS ? check_pairs(attempt, &left)
                                          : run_probe(attempt, backwards, &left, reward);
        shortcuts->pairs_won = turn == PAIRS && status != OPEN;
        if (status == OPEN) continue;
        attempt->spent += (size_t)(left < shares[turn] ? shares[turn] - left : 0);
        attempt->is_settled = true;
        shortcuts->backwards_won = backwards;
        return status;
    }
    attempt->spent += (size_t)all;
    return OPEN;
}
