#include "answers.h"

#include "base/files.h"
#include "base/memory.h"
#include "base/terminal.h"
#include "reference.h"
#include "tabletop_reference.h"

#include <inttypes.h>
#include <stdlib.h>

bool *answers_as_found(const uint32_t *answers, size_t count, size_t copies) {
    bool *found = allocate(copies, count * sizeof *found);
    for (size_t i = 0; i < copies * count; i++) found[i] = answers[i % count];
    return found;
}

static void find_words(const Input *input, uint32_t *answers) {
    bool *found = reference_answers(input);
    for (size_t i = 0, count = input_words(input); i < count; i++) answers[i] = found[i];
    free(found);
}

static Label word_label(size_t number, uint32_t answer) {
    return label("word %zu should be %s", number, answer ? "YES" : "NO");
}

static void print_words(const Input *input, const uint32_t *answers, Text *text) {
    bool *found = answers_as_found(answers, input_words(input), 1);
    input_print_answers(input, found, text);
    free(found);
}

static void score_boards(const Input *input, uint32_t *answers) {
    TabletopReference *reference =
        tabletop_reference_new(&input->cases[0].words, BOGGLE_TABLETOP_MIN_LENGTH);
    for (size_t i = 0; i < input->count && !interrupted(); i++)
        answers[i] =
            (uint32_t)tabletop_reference_score(reference, &input->cases[i].board, NULL).points;
    tabletop_reference_free(reference);
}

static Label score_label(size_t number, uint32_t points) {
    return label("board %zu should score %" PRIu32, number, points);
}

static void print_scores(const Input *input, const uint32_t *answers, Text *text) {
    for (size_t i = 0; i < input->count; i++) {
        const boggle_board *board = &input->cases[i].board;
        for (int y = 0; y < board->rows; y++)
            text_printf(text, "%s%.*s", y ? "/" : "", board->cols, board_at(board, y, 0));
        text_printf(text, " %" PRIu32 "\n", answers[i]);
    }
}

static const struct {
    void (*work_out)(const Input *input, uint32_t *answers);
    Label (*describe)(size_t number, uint32_t answer);
    void (*print)(const Input *input, const uint32_t *answers, Text *text);
} kinds[] = {
    [RULE_REUSE] = {find_words, word_label, print_words},
    [RULE_TABLETOP] = {score_boards, score_label, print_scores},
};

size_t answer_count(const Input *input) {
    return rules[input->rule].has_one_list ? input->count : input_words(input);
}

uint32_t *right_answers(const Input *input) {
    uint32_t *answers = allocate(answer_count(input), sizeof *answers);
    kinds[input->rule].work_out(input, answers);
    return answers;
}

Label right_answer_label(const Input *input, const uint32_t *answers, size_t index) {
    return kinds[input->rule].describe(index + 1, answers[index]);
}

bool answers_save(const Input *input, const uint32_t *answers, const char *folder, const char *stem,
                  Error *error) {
    Text questions = {0}, expected = {0};
    input_print(input, &questions);
    kinds[input->rule].print(input, answers, &expected);
    bool saved = write_file(folder, label("%s.in", stem).text, &questions, error) &&
                 write_file(folder, label("%s.expected", stem).text, &expected, error);
    text_free(&questions);
    text_free(&expected);
    return saved;
}
