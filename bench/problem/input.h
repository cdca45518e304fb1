/* An input in memory: boards with their words. */
#ifndef INPUT_H
#define INPUT_H

#include "base/error.h"
#include "base/text.h"
#include "boggle.h"

#include <stdbool.h>
#include <stddef.h>

typedef enum { RULE_REUSE, RULE_TABLETOP, RULE_COUNT } RuleId; /* rule.h says what each one is */

typedef struct {
    int rows, cols;
    size_t length; /* letters in a word */
    size_t count;  /* words on a board */
} Shape;

typedef struct {
    boggle_board board;
    boggle_words words;
} Case;

typedef struct {
    Case *cases;
    size_t count;
    RuleId rule;
} Input;

/* A case with no words, and a board that is all `letter`, or a copy. */
Case case_new(int rows, int cols, char letter);
Case case_on(const boggle_board *board);
void words_add(boggle_words *words, const char *word);
void case_free(Case *one);
/* Adds the rows, with `between` after each but the last. */
void board_print(const boggle_board *board, const char *between, Text *text);
/* Adds " y,x" for each cell. */
void path_print(const boggle_cell *path, size_t length, Text *text);
/* Adds the case in the judge's format, in capitals. */
void case_print(const Case *one, RuleId rule, Text *text);

void input_add(Input *input, Case one); /* takes the case over */
void input_free(Input *input);
size_t input_words(const Input *input); /* that are looked for: one list counts on each board */
Shape input_shape(const Input *input);  /* the largest of each measure */
void input_print(const Input *input, Text *text);
void input_print_answers(const Input *input, const bool *found, Text *text); /* WORD YES */
/* Where the rule has one list, a later case may repeat it or have no words. */
bool input_read(Input *input, RuleId rule, const char *path, Error *error);

static inline size_t board_cells(const boggle_board *board) {
    return (size_t)board->rows * (size_t)board->cols;
}

static inline char *board_at(const boggle_board *board, int y, int x) {
    return board->cells + (size_t)y * (size_t)board->cols + (size_t)x;
}

static inline bool board_has(const boggle_board *board, int y, int x) {
    return y >= 0 && y < board->rows && x >= 0 && x < board->cols;
}

#endif
