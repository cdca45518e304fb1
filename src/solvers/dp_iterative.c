/* dp-iterative: what tuning adds to dp. It expands the same states, in the same order.
 *
 *     a stack of its own    no calls, and no limit on the length of a word
 *     a framed board        a move is one addition, with no bounds to check
 *     stamps                the cache is cleared once in 255 words, not for each
 *
 * Invariant: a state that holds this word's stamp has been expanded, and has not succeeded.
 * Cost: each of the cells * length states at most once. */
#include "dp_iterative.h"

#include "internal.h"
#include "moves.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

/* What a call of dp's has_word would keep on the stack. */
typedef struct {
    int cell;
    int move; /* the next one to try */
} Frame;

typedef struct {
    int cells, step[MOVES]; /* of the framed board, where a move is one addition */
    size_t depth;           /* the longest word that the stack and the cache hold */
    Frame *stack;
    uint8_t *cache; /* [cell][n] */
    uint8_t stamp;  /* marks this word's states, which saves clearing the cache for each word */
    char board[];
} IterativeDp;

static bool has_word(IterativeDp *dp, boggle_job *job, int cell, const char *word) {
    const char *board = dp->board;
    uint8_t *cache = dp->cache, stamp = dp->stamp;
    Frame *stack = dp->stack;
    size_t n = 1, depth = dp->depth; /* word[n] is sought beside `cell` */
    if (word[1] == '\0') return true;
    COUNT_STEPS(job, 1);
    for (int move = 0;;) {
        if (move == MOVES) { /* return false */
            if (--n == 0) return false;
            cell = stack[n].cell;
            move = stack[n].move;
            continue;
        }
        int next = cell + dp->step[move++];
        if (board[next] != word[n]) continue;
        uint8_t *state = &cache[(size_t)next * depth + n];
        if (*state == stamp) continue;
        if (word[n + 1] == '\0') return true;
        *state = stamp;
        COUNT_STEPS(job, 1);
        stack[n++] = (Frame){cell, move}; /* call has_word(next, n + 1) */
        cell = next;
        move = 0;
    }
}

static bool search_board(IterativeDp *dp, boggle_job *job, const char *word) {
    if (++dp->stamp == 0) {
        memset(dp->cache, 0, (size_t)dp->cells * dp->depth);
        dp->stamp = 1;
    }
    int margin = dp->step[MOVES - 1], end = dp->cells - margin;
    for (int cell = margin; cell < end; cell++)
        if (dp->board[cell] == word[0] && has_word(dp, job, cell, word)) return true;
    return false;
}

static uint64_t memory(int rows, int cols, size_t length) {
    return sizeof(IterativeDp) + (uint64_t)(rows + 2) * (uint64_t)(cols + 2) * (length + 1) +
           length * sizeof(Frame);
}

static bool answer(void *prepared, boggle_job *job) {
    IterativeDp *dp = prepared;
    size_t longest = boggle_words_longest(job->words);
    if (longest > dp->depth) {
        free(dp->stack);
        dp->stack = calloc(longest, sizeof(Frame) + (size_t)dp->cells);
        dp->depth = dp->stack ? longest : 0;
        if (!dp->stack) return false;
        dp->cache = (uint8_t *)(dp->stack + longest);
    }
    for (size_t i = 0; i < job->words->count; i++)
        job->found[i] = search_board(dp, job, boggle_word(job->words, i));
    return true;
}

static void *prepare(const boggle_board *board) {
    int stride = board->cols + 2, cells = (board->rows + 2) * stride;
    IterativeDp *dp = malloc(sizeof *dp + (size_t)cells);
    if (!dp) return NULL;
    *dp = (IterativeDp){.cells = cells};
    for (int move = 0; move < MOVES; move++) dp->step[move] = MOVE_Y[move] * stride + MOVE_X[move];
    boggle_board_frame(board, dp->board);
    return dp;
}

static void release(void *prepared) {
    IterativeDp *dp = prepared;
    free(dp->stack);
    free(dp);
}

const boggle_solver TWIN(dp_iterative) = {
    .name = "dp-iterative",
    .idea = "dp tuned: its own stack, a framed board, no clearing",
    .complexity = "O(cells * length)",
    .step = "a (cell, letter) state expanded",
    .max_length = BOGGLE_MAX_LENGTH,
    .memory = memory,
    .prepare = prepare,
    .answer = answer,
    .release = release,
};
