/* Tracing one word: from a given cell, letter by letter, or for the path itself. */
#include "bitrows.h"
#include "boggle.h"
#include "internal.h"
#include "moves.h"

#include <assert.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

/* Frontiers 0 and 1 take turns as the current one. Finding a path saves one more for each halving
 * of the word, and the operating system lends no memory for those that stay untouched. */
enum { FIRST_SAVED = 2, HALVINGS = 17, FRONTIERS = FIRST_SAVED + HALVINGS + 1 };
_Static_assert(BOGGLE_MAX_LENGTH <= 1 << HALVINGS, "too few frontiers for the longest word");

struct boggle_tracer {
    boggle_board shape; /* without its cells */
    Bitrows bits;
    size_t current;
};

static uint64_t *frontier(const boggle_tracer *tracer, size_t index) {
    return bitrows_frontier(&tracer->bits, index);
}

static void copy_frontier(boggle_tracer *tracer, size_t to, size_t from) {
    memcpy(frontier(tracer, to), frontier(tracer, from), tracer->bits.size * sizeof(uint64_t));
}

static size_t word_of(const boggle_tracer *tracer, boggle_cell cell) {
    return (size_t)cell.y * tracer->bits.stride + (size_t)cell.x / 64;
}

static bool holds(const boggle_tracer *tracer, const uint64_t *set, boggle_cell cell) {
    return on_board(&tracer->shape, cell.y, cell.x) &&
           set[word_of(tracer, cell)] >> cell.x % 64 & 1;
}

/* A live cell, or one off the board if there is none. */
static boggle_cell first_live_cell(const boggle_tracer *tracer) {
    const uint64_t *live = frontier(tracer, tracer->current);
    size_t stride = tracer->bits.stride;
    for (size_t i = 0; i < tracer->bits.size; i++)
        if (live[i])
            return (boggle_cell){(int)(i / stride), (int)(i % stride * 64 + lowest_bit(live[i]))};
    return (boggle_cell){-1, -1};
}

boggle_tracer *boggle_tracer_new(const boggle_board *board) {
    if (!boggle_board_check(board, NULL)) return NULL;
    boggle_tracer *tracer = calloc(1, sizeof *tracer);
    if (!tracer || !boggle_bitrows_init(&tracer->bits, board, FRONTIERS)) {
        free(tracer);
        return NULL;
    }
    tracer->shape = (boggle_board){board->rows, board->cols, NULL};
    return tracer;
}

void boggle_tracer_free(boggle_tracer *tracer) {
    if (tracer) free(tracer->bits.block);
    free(tracer);
}

bool boggle_tracer_start(boggle_tracer *tracer, char letter, const boggle_cell *from) {
    const uint64_t *cells = bitrows_cells(&tracer->bits, capital(letter));
    uint64_t *live = frontier(tracer, tracer->current);
    if (!from) {
        memcpy(live, cells, tracer->bits.size * sizeof *live);
        return first_live_cell(tracer).y >= 0;
    }
    memset(live, 0, tracer->bits.size * sizeof *live);
    if (!holds(tracer, cells, *from)) return false;
    live[word_of(tracer, *from)] = UINT64_C(1) << from->x % 64;
    return true;
}

bool boggle_tracer_advance(boggle_tracer *tracer, char letter) {
    const uint64_t *from = frontier(tracer, tracer->current);
    tracer->current ^= 1;
    return boggle_bitrows_advance(&tracer->bits, frontier(tracer, tracer->current), from,
                                  capital(letter));
}

bool boggle_tracer_is_live(const boggle_tracer *tracer, boggle_cell cell) {
    return holds(tracer, frontier(tracer, tracer->current), cell);
}

/* Fills path[0..last) given path[last], and the frontier of word[0] in `saved`. A path is read
 * backwards, but keeping every frontier would take cells * length bits; so the middle one is
 * worked out again and each half is traced in turn. */
static void trace_back(boggle_tracer *tracer, size_t saved, const char *word, boggle_cell *path,
                       size_t last) {
    if (last == 1) {
        for (int move = 0; move < MOVES; move++) {
            path[0] = (boggle_cell){path[1].y + MOVE_Y[move], path[1].x + MOVE_X[move]};
            if (holds(tracer, frontier(tracer, saved), path[0])) return;
        }
        assert(false); /* a live cell has a live neighbour one letter earlier */
        return;
    }
    size_t middle = last / 2;
    copy_frontier(tracer, tracer->current, saved);
    for (size_t n = 1; n <= middle; n++) boggle_tracer_advance(tracer, word[n]);
    copy_frontier(tracer, saved + 1, tracer->current);
    trace_back(tracer, saved + 1, word + middle, path + middle, last - middle);
    trace_back(tracer, saved, word, path, middle);
}

boggle_answer boggle_trace(boggle_tracer *tracer, const char *word, const boggle_cell *from,
                           boggle_cell *path) {
    size_t length = strlen(word);
    if (length > BOGGLE_MAX_LENGTH) return BOGGLE_FAILED;
    if (!boggle_tracer_start(tracer, word[0], from)) return BOGGLE_NO;
    copy_frontier(tracer, FIRST_SAVED, tracer->current);
    for (size_t n = 1; n < length; n++)
        if (!boggle_tracer_advance(tracer, word[n])) return BOGGLE_NO;
    if (path) path[length - 1] = first_live_cell(tracer);
    if (path && length > 1) trace_back(tracer, FIRST_SAVED, word, path, length - 1);
    return BOGGLE_YES;
}

boggle_answer boggle_has_word(const boggle_board *board, int y, int x, const char *word) {
    boggle_tracer *tracer = boggle_tracer_new(board);
    if (!tracer) return BOGGLE_FAILED;
    boggle_answer answer = boggle_trace(tracer, word, &(boggle_cell){y, x}, NULL);
    boggle_tracer_free(tracer);
    return answer;
}
