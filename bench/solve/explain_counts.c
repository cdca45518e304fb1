#include "explain_counts.h"

#include "base/memory.h"
#include "explain_strip.h"
#include "forecast.h"
#include "problem/input.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_LETTERS = 15, CELL_WIDTH = 4 };

double times_expanded(const Expansions *expansions, size_t n, int y, int x) {
    const boggle_board *board = expansions->board;
    return expansions->times[n * board_cells(board) + (size_t)(y * board->cols + x)];
}

bool is_ever_expanded(const Expansions *expansions, int y, int x) {
    for (size_t n = 0; n < expansions->letters; n++)
        if (times_expanded(expansions, n, y, x) > 0) return true;
    return false;
}

/* dp expands just the states that naive does, since it skips only the repeats. */
Steps steps_at_letter(const Expansions *expansions, size_t n) {
    Steps steps = {0, 0};
    for (int y = 0; y < expansions->board->rows; y++)
        for (int x = 0; x < expansions->board->cols; x++) {
            steps.naive += times_expanded(expansions, n, y, x);
            steps.dp += times_expanded(expansions, n, y, x) > 0;
        }
    return steps;
}

Expansions expansions_of(const boggle_board *board, const char *word) {
    Expansions expansions = {.board = board, .word = word};
    if (!strip_fits(board, CELL_WIDTH)) return expansions;
    size_t letters = strnlen(word, MOST_LETTERS + 1) - 1;
    expansions.times = allocate(letters * board_cells(board), sizeof *expansions.times);
    if (!boggle_forecast_expansions(board, word, letters, expansions.times)) out_of_memory();
    for (; expansions.letters < letters; expansions.letters++) {
        Steps steps = steps_at_letter(&expansions, expansions.letters);
        if (steps.naive == 0) break;
        expansions.total.naive += steps.naive;
        expansions.total.dp += steps.dp;
    }
    return expansions;
}

void expansions_free(Expansions *expansions) {
    free(expansions->times);
}

Label times_label(double times) {
    return times < 1000 ? whole_label(times) : compact_label(times);
}

/* A shade for each power of ten, of the terminal's 256 colours: from pale yellow to dark red. */
static Label coloured_cell(double times) {
    static const int shades[] = {230, 229, 222, 215, 209, 160, 124, 52};
    enum { FIRST_DARK = 5, DARKEST = COUNT_OF(shades) - 1, BLACK = 16, WHITE = 231 };
    size_t shade = (size_t)fmin(ceil(log10(times)), DARKEST);
    return label("\033[48;5;%d;38;5;%dm%*s\033[0m", shades[shade],
                 shade < FIRST_DARK ? BLACK : WHITE, CELL_WIDTH, times_label(times).text);
}

static Label count_cell(double times, bool in_colour) {
    if (times == 0) return label("%*s", CELL_WIDTH, ".");
    return in_colour ? coloured_cell(times) : label("%*s", CELL_WIDTH, times_label(times).text);
}

void draw_expansions(const Expansions *expansions, bool in_colour, Text *output) {
    const boggle_board *board = expansions->board;
    Strip strip = strip_new(board, CELL_WIDTH, strlen("naive 12,345,678; dp 123"), output);
    text_add(output, "  How many times naive expands each cell, at each letter:\n\n");
    strip_begin_frame(&strip, "board", "");
    for (int y = 0; y < board->rows; y++)
        for (int x = 0; x < board->cols; x++)
            strip_add_cell(&strip, y, label("%*c", CELL_WIDTH, *board_at(board, y, x)).text);
    for (size_t n = 0; n < expansions->letters; n++) {
        Steps steps = steps_at_letter(expansions, n);
        Label naive = steps.naive < 1e8 ? whole_label(steps.naive) : compact_label(steps.naive);
        strip_begin_frame(&strip, label("letter %zu: %c", n + 1, expansions->word[n]).text,
                          label("naive %s; dp %.0f", naive.text, steps.dp).text);
        for (int y = 0; y < board->rows; y++)
            for (int x = 0; x < board->cols; x++)
                strip_add_cell(&strip, y,
                               count_cell(times_expanded(expansions, n, y, x), in_colour).text);
    }
    strip_begin_frame(&strip, "dp, at any letter", "at most once");
    for (int y = 0; y < board->rows; y++)
        for (int x = 0; x < board->cols; x++)
            strip_add_cell(&strip, y,
                           count_cell(is_ever_expanded(expansions, y, x), in_colour).text);
    strip_end(&strip);
    if (expansions->letters == MOST_LETTERS && expansions->word[MOST_LETTERS + 1])
        text_printf(output, "  Not drawn: the counts after letter %d.\n", MOST_LETTERS);
}
