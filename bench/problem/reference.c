/* A table with a byte for each cell, refilled for each letter: can the word so far end here? */
#include "reference.h"

#include "base/memory.h"
#include "base/terminal.h"
#include "boggle.h"
#include "input.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

static bool fill_row(uint8_t *restrict row, const uint8_t *restrict before, const char *letters,
                     int cols, char letter) {
    const uint8_t *above = before - (cols + 2), *below = before + (cols + 2);
    uint8_t any = 0;
    for (int x = 0; x < cols; x++) {
        int reached = above[x - 1] | above[x] | above[x + 1] | before[x - 1] | before[x + 1] |
                      below[x - 1] | below[x] | below[x + 1];
        row[x] = (uint8_t)(reached & (letters[x] == letter));
        any |= row[x];
    }
    return any;
}

/* A table has a border of one cell; `lit` says which of its rows hold anything. */
typedef struct {
    uint8_t *cells;
    bool *lit;
} StateTable;

static bool fill(StateTable table, StateTable before, const boggle_board *board, char letter) {
    size_t stride = (size_t)board->cols + 2;
    bool any = false;
    for (int y = 1; y <= board->rows; y++) {
        size_t at = (size_t)y * stride + 1;
        if (before.lit[y - 1] || before.lit[y] || before.lit[y + 1]) {
            table.lit[y] = fill_row(table.cells + at, before.cells + at, board_at(board, y - 1, 0),
                                    board->cols, letter);
        } else if (table.lit[y]) {
            memset(table.cells + at, 0, (size_t)board->cols);
            table.lit[y] = false;
        }
        any |= table.lit[y];
    }
    return any;
}

static StateTable table_new(const boggle_board *board, bool value) {
    size_t rows = (size_t)board->rows + 2, size = rows * ((size_t)board->cols + 2);
    return (StateTable){memset(allocate(size, 1), value, size),
                        memset(allocate(rows, sizeof(bool)), value, rows)};
}

static void answer_case(const Case *one, bool *found) {
    const boggle_board *board = &one->board;
    StateTable tables[] = {table_new(board, false), table_new(board, false),
                           table_new(board, true)};
    StateTable everywhere = tables[2];
    for (size_t i = 0; i < one->words.count && !interrupted(); i++) {
        const char *word = boggle_word(&one->words, i);
        if (i > 0 && strcmp(word, boggle_word(&one->words, i - 1)) == 0) {
            found[i] = found[i - 1];
            continue;
        }
        found[i] = fill(tables[0], everywhere, board, word[0]);
        for (size_t n = 1; word[n] && found[i] && !interrupted(); n++)
            found[i] = fill(tables[n % 2], tables[(n - 1) % 2], board, word[n]);
    }
    for (size_t i = 0; i < COUNT_OF(tables); i++) {
        free(tables[i].cells);
        free(tables[i].lit);
    }
}

bool *reference_answers(const Input *input) {
    bool *answers = allocate(input_words(input), sizeof *answers), *next = answers;
    for (size_t i = 0; i < input->count; next += input->cases[i++].words.count)
        answer_case(&input->cases[i], next);
    return answers;
}
