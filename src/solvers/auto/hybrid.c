/* auto on a large board: a race between the frontier (frontier.c), which answers any word in
 * O(cells * length), and the shortcuts (shortcuts.c), which answer some words far sooner.
 *
 *     trial        before any frontier is set up, the shortcuts get one dense advance's time
 *     head start   then, on each word, about the cost of the frontier's first letter
 *     pace         and on a word that drags on, an eighth of the frontier's time
 *
 * In the first two, a probe also earns time for each letter that it gets further, since the
 * frontier would have had to follow that letter too.
 * Invariant: each is exact, so whichever settles the word first gives its answer.
 * Cost: the shortcuts' time is a share of the frontier's, so a word costs at most a constant times
 * what simd pays. A shortcut that could settle it is held up by at most a constant times its own
 * cost, and LONG_HAUL advances. */
#include "hybrid.h"

#include <stdlib.h>

enum {
    TINY_BOARD = 4,   /* vectors, on which neither a list nor a shortcut pays */
    LONG_WORD = 20,   /* letters, from which such a board repays a look at the last three first */
    LONG_HAUL = 16,   /* dense advances, after which the shortcuts keep pace */
    RETRY_AFTER = 32, /* misses, after which their head start is whole again */
};

/* A glance comes first, so that a shortcut that needs little does not wait for the others. */
static Outcome try_first(Hybrid *hybrid, Attempt *attempt) {
    Outcome outcome = attempt_fund(attempt, LEAST_FUNDS, hybrid->reward);
    if (outcome == OPEN) outcome = attempt_fund(attempt, hybrid->trial, hybrid->reward);
    hybrid->trial -= attempt->spent < hybrid->trial ? attempt->spent : hybrid->trial;
    return outcome;
}

/* It is more where a probe is likely to succeed, or the frontier was lately expensive, and is
 * halved for each miss. */
static size_t head_start(const Hybrid *hybrid, size_t length) {
    size_t funds = frontier_cost(&hybrid->frontier);
    if (!hybrid->frontier.is_listed)
        funds = (length <= hybrid->chance_length ? 16 * funds : funds) + LEAST_FUNDS;
    return (funds > hybrid->spent / 4 ? funds : hybrid->spent / 4) >> hybrid->misses;
}

static Outcome keep_pace(Hybrid *hybrid, Attempt *attempt) {
    size_t haul = LONG_HAUL * (hybrid->frontier.vectors + LEAST_FUNDS);
    Outcome outcome = OPEN;
    for (hybrid->spent = 0; outcome == OPEN;) {
        size_t cost = frontier_cost(&hybrid->frontier);
        hybrid->spent += cost;
        outcome = frontier_advance(&hybrid->frontier, attempt->job);
        if (outcome == OPEN && hybrid->spent > haul)
            outcome = attempt_fund(attempt, (cost + 4) / 8, 0);
    }
    return outcome;
}

static Outcome race(Hybrid *hybrid, Attempt *attempt) {
    size_t funds = head_start(hybrid, attempt->length);
    Outcome outcome = attempt_fund(attempt, funds, hybrid->reward);
    if (outcome == OPEN) outcome = keep_pace(hybrid, attempt);
    if (!attempt->is_settled)
        hybrid->misses = (hybrid->misses + 1) % RETRY_AFTER;
    else if (attempt->spent > funds / 8) /* an easy word is no reason to spend more on the next */
        hybrid->misses = 0;
    return outcome;
}

static bool answer_on_tiny(Frontier *frontier, boggle_job *job) {
    if (!frontier->dense && !(frontier->dense = dense_new(job->board))) return false;
    for (size_t i = 0; i < job->words->count; i++) {
        const char *word = boggle_word(job->words, i);
        size_t length = boggle_word_length(job->words, i);
        job->found[i] =
            (length < LONG_WORD || dense_has_word(frontier->dense, job, word + length - 3)) &&
            dense_has_word(frontier->dense, job, word);
    }
    return true;
}

bool hybrid_answer(Hybrid *hybrid, boggle_job *job) {
    if (hybrid->frontier.vectors <= TINY_BOARD) return answer_on_tiny(&hybrid->frontier, job);
    for (size_t i = 0; i < job->words->count; i++) {
        Attempt attempt;
        attempt_init(&attempt, &hybrid->shortcuts, job, i);
        Outcome outcome = hybrid->trial ? try_first(hybrid, &attempt) : OPEN;
        if (outcome == OPEN) {
            if (!frontier_start(&hybrid->frontier, job->board, attempt.word, attempt.length))
                return false;
            outcome = race(hybrid, &attempt);
        }
        job->found[i] = outcome == YES;
    }
    return true;
}

Hybrid *hybrid_new(const boggle_board *board) {
    Hybrid *hybrid = malloc(sizeof *hybrid);
    if (!hybrid) return NULL;
    size_t vectors = vectors_of(board->rows, board->cols);
    hybrid->frontier = (Frontier){.vectors = vectors};
    if (vectors <= TINY_BOARD) return hybrid;
    hybrid->shortcuts = (Shortcuts){0};
    hybrid->reward = STEP_COST + (vectors / 8 < TURN_COST ? (ptrdiff_t)vectors / 8 : TURN_COST);
    hybrid->trial = vectors;
    hybrid->spent = 0;
    hybrid->misses = 1;
    hybrid->chance_length = 1; /* each further letter makes a word a few times rarer */
    for (size_t cost = TURN_COST; cost <= vectors; cost = cost * 5 / 2) hybrid->chance_length++;
    return hybrid;
}

void hybrid_free(Hybrid *hybrid) {
    free(hybrid->frontier.dense);
    free(hybrid->frontier.sparse);
    free(hybrid);
}
