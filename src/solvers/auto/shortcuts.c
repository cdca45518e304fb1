/* Three shortcuts, each of which can stop and go on later:
 *
 *     pairs       two letters of the word are never neighbours, or one is missing    NO
 *     forwards    a probe from the first letter                                      YES or NO
 *     backwards   a probe from the last, which may be much rarer                     YES or NO
 *
 * They are what lets dp and pruned beat a frontier, which does the same work wherever a word is.
 * Invariant: an outcome other than OPEN is the word's answer.
 * Cost: the funds that they are given, their rewards, and one memchr of the board for each letter.
 */
#include "shortcuts.h"

#include <string.h>

static size_t first_cell(Shortcuts *shortcuts, const boggle_board *board, char letter,
                         ptrdiff_t *cost) {
    size_t index = letter_index(letter), cells = cell_count(board);
    if (!(shortcuts->located >> index & 1)) {
        const char *at = memchr(board->cells, letter, cells);
        shortcuts->located |= 1U << index;
        shortcuts->first[index] = (uint32_t)(at ? (size_t)(at - board->cells) : cells);
        *cost += SIFT_COST + (ptrdiff_t)(shortcuts->first[index] / CELLS_A_COST);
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
    Outcome outcome = scan_next(&shortcuts->pair, job, &place, budget);
    if (outcome == OPEN) return false;
    uint32_t *known = outcome == YES ? shortcuts->beside : shortcuts->apart;
    size_t a = letter_index(shortcuts->pair.first), b = letter_index(shortcuts->pair.second);
    known[a] |= 1U << b;
    known[b] |= 1U << a;
    shortcuts->pair.first = '\0';
    return true;
}

/* From the end of the word, since the frontier soon meets a fault near its start. */
static Outcome check_pairs(Attempt *attempt, ptrdiff_t *budget) {
    Shortcuts *shortcuts = attempt->shortcuts;
    while (attempt->unchecked > 0) {
        char a = attempt->word[attempt->unchecked - 1], b = attempt->word[attempt->unchecked];
        if (shortcuts->apart[letter_index(a)] >> letter_index(b) & 1) return NO;
        if (*budget <= 0) return OPEN;
        if (shortcuts->beside[letter_index(a)] >> letter_index(b) & 1) {
            if (--attempt->unchecked % PAIRS_A_COST == 0) --*budget;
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

static Outcome run_probe(Attempt *attempt, bool backwards, ptrdiff_t *budget, ptrdiff_t reward) {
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

/* The pairs come first, being the cheapest; after a success they may look at the whole word. Of the
 * probes, the one that settled a word last gets the most. */
Outcome attempt_fund(Attempt *attempt, size_t funds, ptrdiff_t reward) {
    Shortcuts *shortcuts = attempt->shortcuts;
    if ((shortcuts->savings += funds) < LEAST_FUNDS) return OPEN;
    ptrdiff_t all = (ptrdiff_t)shortcuts->savings;
    ptrdiff_t whole_word = shortcuts->pairs_lead ? (ptrdiff_t)attempt->length / PAIRS_A_COST : 0;
    const ptrdiff_t shares[] = {all / 2 + whole_word, all, all / 4};
    shortcuts->savings = 0;
    for (size_t turn = 0; turn < 3; turn++) {
        bool backwards = shortcuts->backwards_leads != (turn == 2);
        ptrdiff_t budget = shares[turn];
        Outcome outcome = turn == 0 ? check_pairs(attempt, &budget)
                                    : run_probe(attempt, backwards, &budget, reward);
        shortcuts->pairs_lead = turn == 0 && outcome != OPEN;
        if (outcome == OPEN) continue;
        attempt->spent += (size_t)(budget < shares[turn] ? shares[turn] - budget : 0);
        attempt->is_settled = true;
        shortcuts->backwards_leads = backwards;
        return outcome;
    }
    attempt->spent += (size_t)all;
    return OPEN;
}
