/* How many states plain recursion expands, in O(cells * length).
 *
 * A call's outcome and cost depend only on its (cell, letter) state, so they can be tabulated from
 * the last letter back: a state costs one step, plus its neighbours' costs up to and including the
 * first neighbour that succeeds. */
#include "forecast.h"

#include "internal.h"
#include "moves.h"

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

bool boggle_forecast_naive(const boggle_board *board, const char *word, boggle_count *steps) {
    size_t cells = cell_count(board);
    Call *layers = calloc(2 * cells, sizeof *layers);
    if (!layers) return false;
    /* A layer is filled in, and read, only at the cells that hold its letter. */
    for (size_t n = strlen(word); n-- > 0;) {
        Call *layer = layers + n % 2 * cells, *next = layers + (n + 1) % 2 * cells;
        for (int y = 0; y < board->rows; y++)
            for (int x = 0; x < board->cols; x++)
                if (letter_at(board, y, x) == word[n])
                    layer[y * board->cols + x] =
                        word[n + 1] ? expand(board, y, x, word[n + 1], next) : (Call){{0, 0}, true};
    }
    Call search = {{0, 0}, false};
    for (size_t cell = 0; cell < cells && !search.succeeds; cell++)
        if (board->cells[cell] == word[0]) make_call(&search, &layers[cell]);
    free(layers);
    *steps = search.steps;
    return true;
}
