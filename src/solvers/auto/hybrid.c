/* auto on a large board. Two methods take turns on each word, and the first to finish answers it:
 *
 *     the frontier (frontier.c)      answers any word, in O(cells * length)
 *     the shortcuts (shortcuts.c)    answer some words far sooner, and others never
 *
 * This file decides how much time the shortcuts get. That is their budget (see costs.h):
 *
 *     trial        Before the frontier is first set up, they get the time of one dense advance.
 *     head start   Then, on each word, they get about the cost of the frontier's first letter.
 *     keeping up   On a word that takes long, they also get a share of the frontier's time.
 *
 * In the first two, a probe also earns a reward for each letter that it gets further, since the
 * frontier would have had to follow that letter too.
 * Invariant: both methods are exact, so the budgets change only the time.
 * Cost: the shortcuts' time is a share of the frontier's, so a word costs at most a constant times
 * what simd pays. A shortcut that could settle it is held up by at most a constant times its own
 * cost, and KEEP_UP_AFTER advances. */
#include "hybrid.h"

#include "costs.h"
#include "frontier.h"
#include "shortcuts.h"
#include "solvers/simd.h"

#include <stdlib.h>

enum {
    /* On a board of up to this many vectors, the bits beat both a list and a shortcut. */
    TINY_BOARD = 4,
    /* There, a word this long repays a look at its last few letters, where it may fail at once. */
    LONG_WORD = 20,
    LAST_LETTERS = 3,
    /* The shortcuts' share is one part in this many, so that they cost little when they fail. */
    SHARE = 8,
    /* Most words end within this many dense advances, and so never pay for that share. */
    KEEP_UP_AFTER = 16,
    /* A probe often meets a short word by chance, which earns it this many times the head start. */
    SHORT_WORD_FACTOR = 16,
    /* After a costly word, the head start is at least one part in this many of that cost. */
    LAST_WORD_SHARE = 4,
    /* After this many misses the head start is whole again, in case the words have changed. */
    RETRY_AFTER = 32,
};

_Static_assert(RETRY_AFTER <= 32, "head_start shifts a size_t by fewer bits than this");

/* The least budget comes first, so that a shortcut that needs little does not wait for the rest. */
static WordStatus run_trial(Hybrid *hybrid, WordAttempt *attempt) {
    WordStatus status = attempt_run(attempt, LEAST_BUDGET, hybrid->reward);
    if (status == OPEN) status = attempt_run(attempt, hybrid->trial_left, hybrid->reward);
    hybrid->trial_left -= attempt->spent < hybrid->trial_left ? attempt->spent : hybrid->trial_left;
    return status;
}

/* It is halved for each word that the shortcuts have missed. */
static size_t head_start(const Hybrid *hybrid, size_t length) {
    size_t budget = frontier_cost(&hybrid->frontier);
    if (!hybrid->frontier.is_listed)
        budget =
            (length <= hybrid->short_length ? SHORT_WORD_FACTOR * budget : budget) + LEAST_BUDGET;
    size_t least = hybrid->last_word_cost / LAST_WORD_SHARE;
    return (budget > least ? budget : least) >> hybrid->misses;
}

static WordStatus follow_frontier(Hybrid *hybrid, WordAttempt *attempt) {
    size_t keep_up_from = KEEP_UP_AFTER * (hybrid->frontier.vectors + LEAST_BUDGET);
    WordStatus status = OPEN;
    for (hybrid->last_word_cost = 0; status == OPEN;) {
        size_t cost = frontier_cost(&hybrid->frontier);
        hybrid->last_word_cost += cost;
        status = frontier_advance(&hybrid->frontier, attempt->job);
        if (status == OPEN && hybrid->last_word_cost > keep_up_from)
            status = attempt_run(attempt, (cost + SHARE / 2) / SHARE, 0);
    }
    return status;
}

static WordStatus race(Hybrid *hybrid, WordAttempt *attempt) {
    size_t budget = head_start(hybrid, attempt->length);
    WordStatus status = attempt_run(attempt, budget, hybrid->reward);
    if (status == OPEN) status = follow_frontier(hybrid, attempt);
    if (!attempt->is_settled)
        hybrid->misses = (hybrid->misses + 1) % RETRY_AFTER;
    else if (attempt->spent > budget / SHARE) /* an easy word is no reason for a larger budget */
        hybrid->misses = 0;
    return status;
}

static bool answer_on_tiny_board(Frontier *frontier, boggle_job *job) {
    if (!frontier->dense && !(frontier->dense = dense_new(job->board))) return false;
    for (size_t i = 0; i < job->words->count; i++) {
        const char *word = boggle_word(job->words, i);
        size_t length = boggle_word_length(job->words, i);
        job->found[i] = (length < LONG_WORD ||
                         dense_has_word(frontier->dense, job, word + length - LAST_LETTERS)) &&
                        dense_has_word(frontier->dense, job, word);
    }
    return true;
}

bool hybrid_answer(Hybrid *hybrid, boggle_job *job) {
    if (hybrid->frontier.vectors <= TINY_BOARD) return answer_on_tiny_board(&hybrid->frontier, job);
    for (size_t i = 0; i < job->words->count; i++) {
        WordAttempt attempt;
        attempt_init(&attempt, &hybrid->shortcuts, job, i);
        WordStatus status = hybrid->trial_left ? run_trial(hybrid, &attempt) : OPEN;
        if (status == OPEN) {
            if (!frontier_start(&hybrid->frontier, job->board, attempt.word, attempt.length))
                return false;
            status = race(hybrid, &attempt);
        }
        job->found[i] = status == YES;
    }
    return true;
}

/* A probe gets its step back, and its share of the dense advance that it has saved. That share is
 * at most the cost of turning back once, so a probe that keeps turning back runs out. */
static ptrdiff_t reward_for_a_letter(size_t vectors) {
    return STEP_COST + (vectors / SHARE < TURN_COST ? (ptrdiff_t)vectors / SHARE : TURN_COST);
}

/* Among random letters, each further letter makes a word about 2.5 times as costly to meet. */
static size_t longest_met_by_chance(size_t vectors) {
    size_t length = 1;
    for (size_t cost = TURN_COST; cost <= vectors; cost = cost * 5 / 2) length++;
    return length;
}

Hybrid *hybrid_new(const boggle_board *board) {
    Hybrid *hybrid = malloc(sizeof *hybrid);
    if (!hybrid) return NULL;
    size_t vectors = vectors_of(board->rows, board->cols);
    hybrid->frontier = (Frontier){.vectors = vectors};
    if (vectors <= TINY_BOARD) return hybrid;
    hybrid->shortcuts = (Shortcuts){0};
    hybrid->reward = reward_for_a_letter(vectors);
    hybrid->trial_left = vectors;
    hybrid->last_word_cost = 0;
    hybrid->misses = 1; /* the trial will have missed before there is a head start */
    hybrid->short_length = longest_met_by_chance(vectors);
    return hybrid;
}

void hybrid_free(Hybrid *hybrid) {
    free(hybrid->frontier.dense);
    free(hybrid->frontier.sparse);
    free(hybrid);
}
