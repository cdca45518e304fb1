/* Two shortcuts, each of which can stop and go on later:
 *
 *     pairs    two letters of the word are never neighbours, or one is missing    NO
 *     probe    a search outwards from the word's rarest pair of letters           YES or NO
 *
 * They are what lets dp and pruned beat a frontier, which does the same work wherever a word is.
 * Invariant: a status other than OPEN is the word's answer.
 * Cost: their budgets, their rewards, and one memchr of the board for each letter. */
#include "shortcuts.h"

#include "costs.h"
#include "probe.h"

#include <string.h>

_Static_assert(ALPHABET <= 32, "a set of letters is one bit for each, in a uint32_t");

static size_t cells_before(char letter, const char *cells, size_t count) {
    const char *at = *cells == letter ? cells : memchr(cells, letter, count);
    return at ? (size_t)(at - cells) : count;
}

/* Counting a letter would read the whole board. A letter that turns up late is likely to be rare,
 * so its rarity is the time that it takes to find it. It is looked for in each half of the board,
 * since even a rare letter may be in the first corner. */
static void locate(Shortcuts *shortcuts, const boggle_board *board, char letter) {
    size_t cells = cell_count(board), half = cells / 2;
    size_t upper = cells_before(letter, board->cells, half);
    size_t lower = cells_before(letter, board->cells + half, cells - half);
    shortcuts->located |= 1U << letter_index(letter);
    shortcuts->letters[letter_index(letter)] =
        (Letter){.first = (uint32_t)(upper < half ? upper : half + lower),
                 .rarity = (uint32_t)(1 + (upper + lower) / CELLS_PER_UNIT)};
}

/* What is known of letter n of the word. If it has to be located first, that adds to `cost`. */
BOGGLE_INLINE const Letter *letter_of(WordAttempt *attempt, size_t n, ptrdiff_t *cost) {
    size_t index = letter_index(attempt->word[n]);
    if (!(attempt->shortcuts->located >> index & 1)) {
        locate(attempt->shortcuts, attempt->job->board, attempt->word[n]);
        *cost += TURN_COST;
    }
    return &attempt->shortcuts->letters[index];
}

/* Looks from the rarer letter of the pair. */
static Scan scan_for(WordAttempt *attempt, size_t pair, ptrdiff_t *cost) {
    const Letter *a = letter_of(attempt, pair - 1, cost), *b = letter_of(attempt, pair, cost);
    const char *two = attempt->word + pair - 1;
    return a->rarity > b->rarity ? (Scan){.first = two[0], .second = two[1], .next = a->first}
                                 : (Scan){.first = two[1], .second = two[0], .next = b->first};
}

/* Goes on with the pair that is being looked for. False if the budget is spent first. */
static bool learn_pair(Shortcuts *shortcuts, boggle_job *job, ptrdiff_t *budget) {
    Place place;
    WordStatus status = scan_next(&shortcuts->pair, job, &place, budget);
    if (status == OPEN) return false;
    size_t a = letter_index(shortcuts->pair.first), b = letter_index(shortcuts->pair.second);
    Letter *letters = shortcuts->letters;
    *(status == YES ? &letters[a].beside : &letters[a].apart) |= 1U << b;
    *(status == YES ? &letters[b].beside : &letters[b].apart) |= 1U << a;
    shortcuts->pair.first = '\0';
    return true;
}

/* Is each pair of the word side by side somewhere on the board? It starts from the end of the word,
 * since the frontier soon meets a fault near the start. */
static WordStatus check_pairs(WordAttempt *attempt, ptrdiff_t *budget) {
    Shortcuts *shortcuts = attempt->shortcuts;
    ptrdiff_t cost = 0; /* paid afterwards, so that a search for a letter is put to use */
    if (attempt->length == 1)
        return letter_of(attempt, 0, &cost)->first < cell_count(attempt->job->board) ? YES : NO;
    while (attempt->unchecked > 0) {
        const Letter *a = letter_of(attempt, attempt->unchecked - 1, &cost);
        uint32_t b = 1U << letter_index(attempt->word[attempt->unchecked]);
        if (a->apart & b) return NO;
        if (*budget <= 0) return OPEN;
        if (a->beside & b) {
            if (--attempt->unchecked % PAIRS_PER_UNIT == 0) --*budget;
            continue;
        }
        if (!shortcuts->pair.first) shortcuts->pair = scan_for(attempt, attempt->unchecked, &cost);
        bool is_learnt = learn_pair(shortcuts, attempt->job, budget);
        *budget -= cost;
        cost = 0;
        if (!is_learnt) return OPEN;
    }
    return attempt->length == 2 ? YES : OPEN;
}

/* Finds the rarest pair, and then starts the probe there. False if the budget is spent first. */
static bool rank_pairs(WordAttempt *attempt, ptrdiff_t *budget) {
    ptrdiff_t cost = 0;
    size_t pair = attempt->unranked;
    uint64_t second = letter_of(attempt, pair, &cost)->rarity;
    for (; pair > 0 && cost < *budget; pair--) {
        uint64_t first = letter_of(attempt, pair - 1, &cost)->rarity;
        if (first * second > attempt->rarity) {
            attempt->rarity = first * second;
            attempt->rarest = pair;
        }
        second = first;
        cost += pair % PAIRS_PER_UNIT == 0;
    }
    attempt->unranked = pair;
    if (pair == 0)
        probe_init(&attempt->probe, attempt->word, attempt->length, attempt->rarest,
                   scan_for(attempt, attempt->rarest, &cost));
    *budget -= cost;
    return pair == 0;
}

/* The pairs come first, being the cheaper. They get half of the budget, and the probe the rest. */
WordStatus attempt_run(WordAttempt *attempt, ptrdiff_t budget, ptrdiff_t reward) {
    ptrdiff_t left = budget / 2;
    WordStatus status = check_pairs(attempt, &left);
    left += budget / 2;
    if (status == OPEN && (attempt->unranked == 0 || rank_pairs(attempt, &left)))
        status = probe_run(&attempt->probe, attempt->job, &left, reward);
    attempt->is_settled = status != OPEN;
    return status;
}
