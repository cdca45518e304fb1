/* auto: whichever method is fastest for the board and the list at hand.
 *
 *     up to 8x8            simd's kernels, where the vector path has a byte shuffle
 *     up to 64 cells       bitset, in one register
 *     up to four vectors   simd's bits, after a look at the last letters of a long word
 *     larger               a race
 *
 * In the race, two methods take turns on each word, and the first to finish answers it:
 *
 *     the frontier (frontier.c)      answers any word, in O(cells * length)
 *     the shortcuts (shortcuts.c)    answer some words far sooner, and others never
 *
 * The shortcuts get a head start on each word, and then a share of the frontier's time. costs.h has
 * the unit of these budgets.
 * Invariant: every method is exact, so the choice and the budgets change only the time.
 * Cost: O(cells * length) on every input. A shortcut that could settle a word is held up by at most
 * a constant times its own cost, and one turn. Nothing is allocated for up to 64 cells. */
#include "boggle.h"
#include "costs.h"
#include "frontier.h"
#include "shortcuts.h"
#include "solvers/bitset.h"
#include "solvers/simd.h"
#include "twin.h"
#include "vector/vector.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>

enum {
    /* On a board of up to this many vectors, the bits beat both a list and a shortcut. */
    TINY_BOARD = 4,
    /* There, a word this long repays a look at its last few letters, where it may fail at once. */
    LONG_WORD = 20,
    LAST_LETTERS = 3,
    /* The shortcuts' share is one part in this many, so that they cost little when they fail. */
    SHARE = 8,
    /* The frontier's turn, in dense advances. Most words end in one, and never pay that share. */
    TURN_ADVANCES = 16,
    /* The head start is one part in this many of what the frontier spent on its last word. */
    LAST_WORD_SHARE = 4,
    /* A probe often meets a short word by chance, so there the head start is this many advances. */
    SHORT_WORD_ADVANCES = 16,
    /* After this many misses the head start is whole again, in case the words have changed. */
    RETRY_AFTER = 32,
};

_Static_assert(RETRY_AFTER <= 32, "head_start shifts a size_t by fewer bits than this");

/* What is kept about a board of more than 64 cells. */
typedef struct {
    Frontier frontier;
    Shortcuts shortcuts;
    size_t short_length; /* up to which a probe soon meets a word among random letters */
    unsigned misses;     /* recent words that the shortcuts missed, less those that they settled */
} Auto;

/* ---- The race ---- */

/* Among random letters, each further letter makes a word about 2.5 times as costly to meet. */
static size_t longest_met_by_chance(size_t vectors) {
    size_t length = 1;
    for (size_t cost = TURN_COST; cost <= vectors; cost = cost * 5 / 2) length++;
    return length;
}

/* It is halved for each word that the shortcuts miss, and doubled again for each that they settle.
 */
static ptrdiff_t head_start(const Auto *state, size_t length) {
    size_t budget = length <= state->short_length ? SHORT_WORD_ADVANCES * state->frontier.vectors
                                                  : state->frontier.spent / LAST_WORD_SHARE;
    return (ptrdiff_t)((budget + LEAST_BUDGET) >> state->misses);
}

/* A probe that gets a letter further may save the frontier an advance. It earns its step back, and
 * its share of that advance. That share is at most the cost of turning back once, so a probe that
 * keeps turning back runs out. */
static ptrdiff_t reward_for_a_letter(size_t vectors) {
    return STEP_COST + (vectors / SHARE < TURN_COST ? (ptrdiff_t)vectors / SHARE : TURN_COST);
}

static WordStatus take_turns(Frontier *frontier, WordAttempt *attempt, ptrdiff_t reward) {
    size_t turn = TURN_ADVANCES * (frontier->vectors + LEAST_BUDGET);
    WordStatus status = OPEN;
    while (status == OPEN) {
        status = frontier_run(frontier, attempt->job, turn);
        if (status == OPEN) status = attempt_run(attempt, (ptrdiff_t)turn / SHARE, reward);
    }
    return status;
}

static BOGGLE_NOINLINE bool answer_by_race(Auto *state, boggle_job *job) {
    Frontier *frontier = &state->frontier;
    ptrdiff_t reward = reward_for_a_letter(frontier->vectors);
    for (size_t i = 0; i < job->words->count; i++) {
        WordAttempt attempt;
        attempt_init(&attempt, &state->shortcuts, job, i);
        ptrdiff_t budget = head_start(state, attempt.length);
        WordStatus status = budget < LEAST_BUDGET ? OPEN : attempt_run(&attempt, budget, reward);
        if (status == OPEN) {
            if (!frontier_start(frontier, job->board, attempt.word, attempt.length)) return false;
            status = take_turns(frontier, &attempt, reward);
        }
        if (!attempt.is_settled)
            state->misses = (state->misses + 1) % RETRY_AFTER;
        else if (state->misses > 0)
            state->misses--;
        job->found[i] = status == YES;
    }
    return true;
}

/* ---- The choice ---- */

static BOGGLE_NOINLINE bool answer_on_tiny_board(Frontier *frontier, boggle_job *job) {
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

static BOGGLE_NOINLINE bool answer_in_register(boggle_job *job) {
    Register bits;
    register_init(&bits, job->board);
    register_answer(&bits, job);
    return true;
}

static bool answer(void *prepared, boggle_job *job) {
    if (is_small(job->board)) {
        const Vector *path = vector_path();
        return path->has_shuffle ? answer_on_small_board(path, job) : answer_in_register(job);
    }
    if (register_fits(job->board)) return answer_in_register(job);
    Auto *state = prepared;
    if (state->frontier.vectors <= TINY_BOARD) return answer_on_tiny_board(&state->frontier, job);
    return answer_by_race(state, job);
}

static BOGGLE_NOINLINE Auto *state_new(const boggle_board *board) {
    size_t vectors = vectors_of(board->rows, board->cols);
    Auto *state = malloc(sizeof *state);
    if (!state) return NULL;
    /* The first head start is to be about one advance. */
    state->frontier = (Frontier){.vectors = vectors, .spent = LAST_WORD_SHARE * vectors};
    if (vectors <= TINY_BOARD) return state;
    shortcuts_init(&state->shortcuts);
    state->short_length = longest_met_by_chance(vectors);
    state->misses = 0;
    return state;
}

static const char nothing; /* what is kept about a board that fits a register */

static void *prepare(const boggle_board *board) {
    return register_fits(board) ? (void *)&nothing : state_new(board);
}

static void release(void *prepared) {
    if (prepared == &nothing) return;
    Auto *state = prepared;
    free(state->frontier.dense);
    free(state->frontier.sparse);
    free(state);
}

static uint64_t memory(int rows, int cols, size_t length) {
    (void)length;
    if (register_fits(&(boggle_board){rows, cols, NULL})) return 0;
    return sizeof(Auto) + frontier_memory(rows, cols);
}

const boggle_solver TWIN(auto) = {
    .name = "auto",
    .idea = "picks the fastest method, and switches as the frontier changes",
    .complexity = "O(cells * length)",
    .step = "a step of the method in use",
    .max_length = BOGGLE_MAX_LENGTH,
    .memory = memory,
    .prepare = prepare,
    .answer = answer,
    .release = release,
};
