/* How many states plain recursion expands, in O(cells * length).
 *
 * A call's outcome and cost depend only on its (cell, letter) state, so they can be tabulated from
 * the last letter back: a state costs one step, plus its neighbours' costs up to and including the
 * first neighbour that succeeds. */
#include "forecast.h"

#include "internal.h"
#include "moves.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    boggle_count steps;
    bool succeeds;
} Call;

static boggle_count sum(boggle_count a, boggle_count b) {
    boggle_count large = a.scale >= b.scale ? a : b, small = a.scale >= b.scale ? b : a;
    uint32_t gap = large.scale - small.scale;
    large.digits += gap < 64 ? small.digits >> gap : 0;
    if (large.digits >> 63) large = (boggle_count){large.digits >> 1, large.scale + 1};
    return large;
}

static void make_call(Call *caller, const Call *callee) {
    caller->steps = sum(caller->steps, callee->steps);
    caller->succeeds = callee->succeeds;
}

static Call expand(const boggle_board *board, int y, int x, char next_letter, const Call *next) {
    Call call = {{1, 0}, false};
    for (int move = 0; move < MOVES && !call.succeeds; move++) {
        int to_y = y + MOVE_Y[move], to_x = x + MOVE_X[move];
        if (on_board(board, to_y, to_x) && letter_at(board, to_y, to_x) == next_letter)
            make_call(&call, &next[to_y * board->cols + to_x]);
    }
    return call;
}

/* The first `kept` letters have a layer each, and the rest take turns in two more. */
static size_t layer_of(size_t n, size_t kept) {
    return n < kept ? n : kept + n % 2;
}

/* A layer is filled in, and may be read, only at the cells that hold its letter. */
static Call *tabulate(const boggle_board *board, const char *word, size_t kept) {
    size_t cells = cell_count(board);
    Call *layers = calloc(cells, (kept + 2) * sizeof *layers);
    for (size_t n = strlen(word); layers && n-- > 0;) {
        Call *layer = layers + layer_of(n, kept) * cells;
        const Call *next = layers + layer_of(n + 1, kept) * cells;
        for (int y = 0; y < board->rows; y++)
            for (int x = 0; x < board->cols; x++)
                if (letter_at(board, y, x) == word[n])
                    layer[y * board->cols + x] =
                        word[n + 1] ? expand(board, y, x, word[n + 1], next) : (Call){{0, 0}, true};
    }
    return layers;
}

bool boggle_forecast_naive(const boggle_board *board, const char *word, boggle_count *steps) {
    Call *layers = tabulate(board, word, 0), search = {{0, 0}, false};
    if (!layers) return false;
    for (size_t cell = 0; cell < cell_count(board) && !search.succeeds; cell++)
        if (board->cells[cell] == word[0]) make_call(&search, &layers[cell]);
    free(layers);
    *steps = search.steps;
    return true;
}

/* Each expansion of a state makes the same calls: to its neighbours, up to the first success. */
static void pass_on(const boggle_board *board, int cell, double times, char next_letter,
                    const Call *next, double *next_times) {
    for (int move = 0; move < MOVES; move++) {
        int y = cell / board->cols + MOVE_Y[move], x = cell % board->cols + MOVE_X[move];
        if (!on_board(board, y, x) || letter_at(board, y, x) != next_letter) continue;
        next_times[y * board->cols + x] += times;
        if (next[y * board->cols + x].succeeds) return;
    }
}

bool boggle_forecast_expansions(const boggle_board *board, const char *word, size_t letters,
                                double *times) {
    size_t cells = cell_count(board);
    Call *layers = tabulate(board, word, letters);
    if (!layers) return false;
    for (size_t cell = 0; letters > 0 && cell < cells; cell++) {
        if (board->cells[cell] != word[0]) continue;
        times[cell] = 1;
        if (layers[cell].succeeds) break;
    }
    for (size_t n = 1; n < letters; n++)
        for (size_t cell = 0; cell < cells; cell++)
            pass_on(board, (int)cell, times[(n - 1) * cells + cell], word[n], layers + n * cells,
                    times + n * cells);
    free(layers);
    return true;
}
