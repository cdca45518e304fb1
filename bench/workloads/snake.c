/* One thin path of random letters through a field of Zs. It runs along the top, back along the
 * middle and along the bottom; words follow it, and turn back at its ends. */
#include "base/random.h"
#include "boggle.h"
#include "problem/input.h"
#include "workload.h"

#include <stddef.h>

typedef struct {
    int legs;
    int drop; /* rows from one leg to the next */
    size_t cells;
} Snake;

static Snake snake_on(const boggle_board *board) {
    int legs = board->rows >= 5 ? 3 : board->rows >= 3 ? 2 : 1;
    int drop = legs > 1 ? (board->rows - 1) / (legs - 1) : board->rows - 1;
    int turns = legs > 1 ? legs - 1 : 1; /* a single leg turns down at its end */
    return (Snake){legs, drop, (size_t)(legs * (board->cols - 1) + turns * drop) + 1};
}

static char *snake_cell(const boggle_board *board, Snake snake, size_t step) {
    int across = board->cols - 1, period = across + snake.drop;
    int leg = (int)step / period, along = (int)step % period;
    int x = along < across ? along : across, y = leg * snake.drop + along - x;
    if (leg == snake.legs) return board_at(board, y, across);
    return board_at(board, y, leg % 2 ? across - x : x);
}

static void draw_board(Generator *generator, boggle_board *board) {
    Snake snake = snake_on(board);
    for (size_t i = 0; i < board_cells(board); i++) board->cells[i] = 'Z';
    for (size_t step = 0; step < snake.cells; step++)
        *snake_cell(board, snake, step) = random_letter(&generator->random, 'A', 'Y');
}

static void draw_word(Generator *generator, const boggle_board *board, char *word) {
    Snake snake = snake_on(board);
    size_t round_trip = 2 * (snake.cells - 1), start = random_below(&generator->random, round_trip);
    for (size_t n = 0; n < generator->shape.length; n++) {
        size_t step = (start + n) % round_trip;
        word[n] = *snake_cell(board, snake, step < snake.cells ? step : round_trip - step);
    }
}

const Workload snake_workload = {
    .name = "snake",
    .hurts = "hurts bitsets on large boards: they sweep every cell for a frontier of a few",
    .least_side = 2,
    .least_length = 1,
    .variety = UNPREDICTABLE,
    .draw_board = draw_board,
    .draw_word = draw_word,
};
