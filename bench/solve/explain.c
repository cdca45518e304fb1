/* solve --explain: the frontier letter by letter, and what the search costs naive and dp. */
#include "answering.h"
#include "base/label.h"
#include "base/terminal.h"
#include "problem/input.h"
#include "problem/path.h"
#include "problem/steps.h"

#include <stdlib.h>
#include <string.h>

enum { PAGE_WIDTH = 80, DRAWN_SIDE = 32, DRAWN_LETTERS = 29, GAP = 3, CAPTION_WIDTH = 9 };

/* Small pictures of the board, side by side: a caption, the rows, and a line under them. */
typedef struct {
    const boggle_board *board;
    int rows; /* 0 when the board is too large to draw */
    size_t width, frames;
    Text lines[DRAWN_SIDE + 2];
} Strip;

static void print_strip(Strip *strip, Text *output) {
    for (int i = 0; i < strip->rows + 2; i++) {
        Text *line = &strip->lines[i];
        while (line->size > 0 && line->bytes[line->size - 1] == ' ') line->size--;
        text_printf(output, "%s%s\n", line->size ? "  " : "", text_string(line));
        text_free(line);
    }
    text_add(output, "\n");
    strip->frames = 0;
}

/* Without a tracer, the plain board. Without colour, a dead cell is a dot. */
static void draw_cell(const Strip *strip, const boggle_tracer *tracer, boggle_cell cell,
                      Text *line) {
    char letter = *board_at(strip->board, cell.y, cell.x);
    if (!tracer)
        text_printf(line, "%c ", letter);
    else if (boggle_tracer_is_live(tracer, cell))
        text_printf(line, "%s%c%s ", style(GOOD), letter, style(PLAIN));
    else if (*style(DIM))
        text_printf(line, "%s%c%s ", style(DIM), letter - 'A' + 'a', style(PLAIN));
    else
        text_add(line, ". ");
}

static void add_frame(Strip *strip, const boggle_tracer *tracer, const char *caption,
                      const char *footer, Text *output) {
    if (strip->frames > 0 && (strip->frames + 1) * strip->width > PAGE_WIDTH)
        print_strip(strip, output);
    strip->frames++;
    text_add_padded(&strip->lines[0], caption, -(int)strip->width);
    for (int y = 0; y < strip->rows; y++) {
        Text *line = &strip->lines[y + 1];
        for (int x = 0; x < strip->board->cols; x++)
            draw_cell(strip, tracer, (boggle_cell){y, x}, line);
        text_repeat(line, " ", strip->width - 2 * (size_t)strip->board->cols);
    }
    text_add_padded(&strip->lines[strip->rows + 1], footer, -(int)strip->width);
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
    bool drawn = board->rows <= DRAWN_SIDE && board->cols <= DRAWN_SIDE;
    size_t picture = drawn ? 2 * (size_t)board->cols - 1 : strlen("16,777,216 live");
    Strip strip = {.board = board,
                   .rows = drawn ? board->rows : 0,
                   .width = (picture > CAPTION_WIDTH ? picture : CAPTION_WIDTH) + GAP};
    text_add(output, "\n");
    add_frame(&strip, NULL, "board", label("%dx%d", board->rows, board->cols).text, output);
    size_t n = 0;
    for (bool alive = boggle_tracer_start(tracer, word[0], options->from);;
         alive = boggle_tracer_advance(tracer, word[++n])) {
        bool last = !alive || !word[n + 1];
        if (n + 1 < DRAWN_LETTERS || last)
            add_frame(&strip, tracer, label("%zu: %c", n + 1, shown(word[n])).text,
                      label("%s live", whole_label((double)live_cells(board, tracer)).text).text,
                      output);
        if (last) break;
    }
    print_strip(&strip, output);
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
        text_printf(output, "no %c is beside a live %c.\n", word[n], word[n - 1]);
}

static void describe_trace(const char *word, const boggle_cell *path, Text *output) {
    Text cells = {0};
    text_add(&cells, "Trace (row,column):");
    path_print(path, strlen(word), &cells);
    text_add(output, "  ");
    text_add_wrapped(output, text_string(&cells), PAGE_WIDTH - 4, "    ");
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
    size_t last = draw_frontiers(options, board, tracer, word, output);
    if (path)
        describe_trace(word, path, output);
    else
        describe_death(options, board, word, last, output);
    boggle_count naive_states = steps_on(boggle_solver_find("naive"), board, word);
    text_printf(output, "  States expanded%s: naive %s, dp %s.\n\n",
                options->from ? " in a search of the whole board" : "",
                count_label(naive_states).text, dp_states(board, word, options->memory).text);
}
