#include "input.h"

#include "base/memory.h"
#include "base/source.h"
#include "judge_limits.h"
#include "rule.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

Case case_new(int rows, int cols, char letter) {
    Case one = {.board = {rows, cols, NULL}};
    one.board.cells = memset(allocate(board_cells(&one.board), 1), letter, board_cells(&one.board));
    return one;
}

Case case_on(const boggle_board *board) {
    Case one = case_new(board->rows, board->cols, 'A');
    memcpy(one.board.cells, board->cells, board_cells(board));
    return one;
}

void words_add(boggle_words *words, const char *word) {
    if (!boggle_words_add(words, word, strlen(word), NULL)) out_of_memory();
}

void case_free(Case *one) {
    boggle_board_free(&one->board);
    boggle_words_free(&one->words);
}

static void print_word(const boggle_words *words, size_t i, const char *after, Text *text) {
    text_append(text, boggle_word(words, i), boggle_word_length(words, i));
    text_add(text, after);
}

void board_print(const boggle_board *board, const char *between, Text *text) {
    for (int y = 0; y < board->rows; y++) {
        if (y > 0) text_add(text, between);
        text_append(text, board_at(board, y, 0), (size_t)board->cols);
    }
}

void case_print(const Case *one, RuleId rule, Text *text) {
    const boggle_board *board = &one->board;
    /* Without its size, a single row could be read as the letters of a square board. */
    if (board->rows == 1 && (!rules[rule]->has_judge || board->cols == JUDGE_SIDE * JUDGE_SIDE))
        text_printf(text, "%dx%d\n", board->rows, board->cols);
    board_print(board, "\n", text);
    text_printf(text, "\n%zu\n", one->words.count);
    for (size_t i = 0; i < one->words.count; i++) print_word(&one->words, i, "\n", text);
}

void input_add(Input *input, Case one) {
    APPEND(input->cases, input->count, one);
}

void input_free(Input *input) {
    for (size_t i = 0; i < input->count; i++) case_free(&input->cases[i]);
    free(input->cases);
    *input = (Input){0};
}

size_t input_words(const Input *input) {
    size_t words = 0;
    for (size_t i = 0; i < input->count; i++)
        words += input->cases[rules[input->rule]->has_one_list ? 0 : i].words.count;
    return words;
}

Shape input_shape(const Input *input) {
    Shape shape = {0, 0, 0, 0};
    for (size_t i = 0; i < input->count; i++) {
        const Case *one = &input->cases[i];
        size_t longest = boggle_words_longest(&one->words);
        if (one->board.rows > shape.rows) shape.rows = one->board.rows;
        if (one->board.cols > shape.cols) shape.cols = one->board.cols;
        if (longest > shape.length) shape.length = longest;
        if (one->words.count > shape.count) shape.count = one->words.count;
    }
    return shape;
}

void input_print(const Input *input, Text *text) {
    text_printf(text, "%zu\n", input->count);
    for (size_t i = 0; i < input->count; i++) case_print(&input->cases[i], input->rule, text);
}

void input_print_answers(const Input *input, const bool *found, Text *text) {
    for (size_t c = 0; c < input->count; c++)
        for (size_t i = 0; i < input->cases[c].words.count; i++)
            print_word(&input->cases[c].words, i, *found++ ? " YES\n" : " NO\n", text);
}

static bool same_words(const boggle_words *a, const boggle_words *b) {
    return a->count == b->count && a->start[a->count] == b->start[b->count] &&
           memcmp(a->letters, b->letters, a->start[a->count]) == 0;
}

static bool keep_one_list(Input *input, const char *name, Error *error) {
    for (size_t i = 1; i < input->count; i++) {
        boggle_words *words = &input->cases[i].words;
        if (words->count > 0 && !same_words(words, &input->cases[0].words))
            return fail_at(error, name, 0,
                           "found other words in case %zu, expected those of case 1 or none: "
                           "this rule is timed with one list on every board",
                           i + 1);
        boggle_words_free(words);
    }
    return true;
}

bool input_read(Input *input, RuleId rule, const char *path, Error *error) {
    Source source;
    *input = (Input){.rule = rule};
    if (!source_open(&source, path, error)) return false;
    if (rules[rule]->set_up_reader) rules[rule]->set_up_reader(source.reader);
    for (Case one = {0}; boggle_read_case(source.reader, &one.board) == BOGGLE_READ_MORE;
         one = (Case){0}) {
        while (boggle_read_words(source.reader, &one.words) == BOGGLE_READ_MORE) continue;
        input_add(input, one);
    }
    if (source_close(&source, error) &&
        (!rules[rule]->has_one_list || keep_one_list(input, source.name, error)))
        return true;
    input_free(input);
    return false;
}

void path_print(const boggle_cell *path, size_t length, Text *text) {
    for (size_t n = 0; n < length; n++) text_printf(text, " %d,%d", path[n].y, path[n].x);
}
