#include "explain.h"

#include "base/label.h"
#include "base/terminal.h"
#include "explain_counts.h"
#include "explain_strip.h"
#include "problem/input.h"
#include "problem/solver.h"
#include "solve.h"

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

enum { DRAWN_LETTERS = 29 };

/* Without a tracer, the plain board. Without colour, a dead cell is a dot. */
static Label frontier_cell(const boggle_board *board, const boggle_tracer *tracer,
                           boggle_cell cell) {
    char letter = *board_at(board, cell.y, cell.x);
    if (!tracer) return label("%c", letter);
    if (boggle_tracer_is_live(tracer, cell))
        return label("%s%c%s", style(GOOD), letter, style(PLAIN));
    return *style(DIM) ? label("%s%c%s", style(DIM), letter - 'A' + 'a', style(PLAIN)) : label(".");
}

static void add_frame(Strip *strip, const boggle_board *board, const boggle_tracer *tracer,
                      const char *caption, const char *footer) {
    strip_begin_frame(strip, caption, footer);
    for (int y = 0; y < strip->rows; y++)
        for (int x = 0; x < board->cols; x++)
            strip_add_cell(strip, y, frontier_cell(board, tracer, (boggle_cell){y, x}).text);
}

static size_t live_cells(const boggle_board *board, const boggle_tracer *tracer) {
    size_t live = 0;
    for (int y = 0; y < board->rows; y++)
        for (int x = 0; x < board->cols; x++)
            live += boggle_tracer_is_live(tracer, (boggle_cell){y, x});
    return live;
}

static char shown(char letter) {
    return (char)(letter == BOGGLE_FOREIGN ? '?' : letter);
}

/* Draws the first letters and the last that is reached. Returns the index of that one. */
static size_t draw_frontiers(const SolveOptions *options, const boggle_board *board,
                             boggle_tracer *tracer, const char *word, Text *output) {
    Strip strip = strip_fits(board, 1) ? strip_new(board, 1, strlen("999 cells"), output)
                                       : strip_new(NULL, 0, strlen("16,777,216 cells"), output);
    add_frame(&strip, board, NULL, "board", label("%dx%d", board->rows, board->cols).text);
    size_t n = 0;
    for (bool alive = boggle_tracer_start(tracer, word[0], options->from);;
         alive = boggle_tracer_advance(tracer, word[++n])) {
        bool last = !alive || !word[n + 1];
        if (n + 1 < DRAWN_LETTERS || last)
            add_frame(&strip, board, tracer, label("%zu: %c", n + 1, shown(word[n])).text,
                      plural((double)live_cells(board, tracer), "cell").text);
        if (last) break;
    }
    strip_end(&strip);
    if (n >= DRAWN_LETTERS)
        text_printf(output, "  Not drawn: letters %d to %zu.\n", DRAWN_LETTERS, n);
    return n;
}

static void describe_death(const SolveOptions *options, const boggle_board *board, const char *word,
                           size_t n, Text *output) {
    text_printf(output, "  The frontier died at letter %zu: ", n + 1);
    if (word[n] == BOGGLE_FOREIGN)
        text_add(output, "it is outside A-Z.\n");
    else if (!memchr(board->cells, word[n], board_cells(board)))
        text_printf(output, "the board has no %c.\n", word[n]);
    else if (n == 0 && options->from)
        text_printf(output, "the start cell holds no %c.\n", word[0]);
    else
        text_printf(output, "no %c is beside it.\n", word[n]);
}

static void describe_trace(const char *word, const boggle_cell *path, Text *output) {
    Text cells = {0};
    text_add(&cells, "Trace (row,column):");
    path_print(path, strlen(word), &cells);
    text_add(output, "  ");
    text_add_wrapped(output, text_string(&cells), STRIP_WIDTH - 4, "    ");
    text_add(output, "\n");
    text_free(&cells);
}

/* dp is polynomial, so it is simply run. */
static Label dp_states(const boggle_board *board, const char *word, uint64_t memory) {
    const boggle_solver *dp = boggle_solver_find("dp");
    boggle_error refusal;
    if (!boggle_solver_takes(dp, board->rows, board->cols, strlen(word), memory, &refusal))
        return label("unknown (%s)", refusal.cause);
    return count_label(steps_on(dp, board, word));
}

void explain_word(const SolveOptions *options, const boggle_board *board, boggle_tracer *tracer,
                  const char *word, const boggle_cell *path, Text *output) {
    Expansions expansions = expansions_of(board, word);
    bool repeats = expansions.total.naive > expansions.total.dp;
    text_add(output, "\n");
    size_t start = output->size, last = draw_frontiers(options, board, tracer, word, output);
    /* A search that fails everywhere expands just the frontier, so the counts then show both. */
    if (repeats && !path && !options->from && last == expansions.letters) output->size = start;
    if (repeats) draw_expansions(&expansions, *style(BOLD), output);
    expansions_free(&expansions);
    if (path)
        describe_trace(word, path, output);
    else
        describe_death(options, board, word, last, output);
    boggle_count naive_states = steps_on(boggle_solver_find("naive"), board, word);
    text_printf(output, "  States expanded%s: naive %s, dp %s.\n\n",
                options->from ? " in a search of the whole board" : "",
                count_label(naive_states).text, dp_states(board, word, options->memory).text);
}
