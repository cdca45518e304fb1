/* dp-iterative: what tuning adds to dp. It expands the same states, in the same order.
 *
 *     a stack of its own    no calls, and no limit on the length of a word
 *     a framed board        a move is one addition, with no bounds to check
 *     stamps                the cache is cleared once in 255 words, not for each
 *
 * Invariant: a state that holds this word's stamp has been expanded, and has not succeeded.
 * Cost: each of the cells * length states at most once. */
#include "dp_iterative.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    int cell;
    int move; /* the next one to try */
} Frame;

typedef struct {
    int cells, step[MOVES]; /* of the framed board, where a move is one addition */
    size_t depth;           /* the longest word that the stack and the cache hold */
    Frame *stack;
    uint8_t *cache; /* [cell][n] */
    uint8_t stamp;  /* marks this word's entries, which saves clearing the cache for each word */
    char board[];
} Search;

static bool has_word(Search *search, boggle_job *job, int cell, const char *word) {
    const char *board = search->board;
    uint8_t *cache = search->cache, stamp = search->stamp;
    Frame *stack = search->stack;
    size_t n = 1, depth = search->depth; /* word[n] is sought beside `cell` */
    if (word[1] == '\0') return true;
    COUNT_STEPS(job, 1);
    for (int move = 0;;) {
        if (move == MOVES) { /* return false */
            if (--n == 0) return false;
            cell = stack[n].cell;
            move = stack[n].move;
            continue;
        }
        int next = cell + search->step[move++];
        if (board[next] != word[n]) continue;
        uint8_t *entry = &cache[(size_t)next * depth + n];
        if (*entry == stamp) continue;
        if (word[n + 1] == '\0') return true;
        *entry = stamp;
        COUNT_STEPS(job, 1);
        stack[n++] = (Frame){cell, move}; /* call has_word(next, n + 1) */
        cell = next;
        move = 0;
    }
}

static bool search_board(Search *search, boggle_job *job, const char *word) {
    if (++search->stamp == 0) {
        memset(search->cache, 0, (size_t)search->cells * search->depth);
        search->stamp = 1;
    }
    int margin = search->step[MOVES - 1], end = search->cells - margin;
    for (int cell = margin; cell < end; cell++)
        if (search->board[cell] == word[0] && has_word(search, job, cell, word)) return true;
    return false;
}

uint64_t dp_iterative_memory(int rows, int cols, size_t length) {
    return (uint64_t)(rows + 2) * (uint64_t)(cols + 2) * (length + 1) + length * sizeof(Frame);
}

static bool answer(void *prepared, boggle_job *job) {
    Search *search = prepared;
    size_t longest = boggle_words_longest(job->words);
    if (longest > search->depth) {
        free(search->stack);
        search->stack = calloc(longest, sizeof(Frame) + (size_t)search->cells);
        search->depth = search->stack ? longest : 0;
        if (!search->stack) return false;
        search->cache = (uint8_t *)(search->stack + longest);
    }
    for (size_t i = 0; i < job->words->count; i++)
        job->found[i] = search_board(search, job, boggle_word(job->words, i));
    return true;
}

static void *prepare(const boggle_board *board) {
    int stride = board->cols + 2, cells = (board->rows + 2) * stride;
    Search *search = malloc(sizeof *search + (size_t)cells);
    if (!search) return NULL;
    *search = (Search){.cells = cells};
    for (int move = 0; move < MOVES; move++)
        search->step[move] = MOVE_Y[move] * stride + MOVE_X[move];
    boggle_board_frame(board, search->board);
    return search;
}

static void release(void *prepared) {
    Search *search = prepared;
    free(search->stack);
    free(search);
}

const boggle_solver TWIN(dp_iterative) = {
    .name = "dp-iterative",
    .idea = "dp tuned: its own stack, a framed board, no clearing",
    .complexity = "O(cells * length)",
    .step = "a (cell, letter) state expanded",
    .max_length = BOGGLE_MAX_LENGTH,
    .memory = dp_iterative_memory,
    .prepare = prepare,
    .answer = answer,
    .release = release,
};
