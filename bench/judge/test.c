#include "test.h"

#include "base/files.h"
#include "base/memory.h"
#include "base/source.h"
#include "boggle.h"
#include "problem/reference.h"

#include <stdlib.h>
#include <string.h>

void test_keep(Test *test, size_t first, size_t count) {
    memmove(test->queries, test->queries + first, count * sizeof(Query));
    test->count = count;
}

Input test_input(const Test *test) {
    Input input = {0};
    for (size_t i = 0; i < test->count; i++) {
        Query query = test->queries[i];
        if (i == 0 || query.case_number != test->queries[i - 1].case_number)
            input_add(&input, case_on(&(boggle_board){JUDGE_SIDE, JUDGE_SIDE, query.board}));
        words_add(&input.cases[input.count - 1].words, query.word);
    }
    return input;
}

static bool starts_there(Query query) {
    boggle_answer answer =
        boggle_has_word(&(boggle_board){JUDGE_SIDE, JUDGE_SIDE, query.board},
                        query.start / JUDGE_SIDE, query.start % JUDGE_SIDE, query.word);
    if (answer == BOGGLE_FAILED) out_of_memory();
    return answer == BOGGLE_YES;
}

void test_answers(const Test *test, bool *answers) {
    if (test->format == FORMAT_HASWORD) {
        for (size_t i = 0; i < test->count; i++) answers[i] = starts_there(test->queries[i]);
        return;
    }
    Input input = test_input(test);
    bool *found = reference_answers(&input);
    memcpy(answers, found, test->count * sizeof *found);
    free(found);
    input_free(&input);
}

const char *answer_name(Format format, bool found) {
    static const char *const names[][2] = {
        [FORMAT_JUDGE] = {"NO", "YES"}, [FORMAT_HASWORD] = {"no exist", "exist"}};
    return names[format][found];
}

void test_print(const Test *test, Text *input, Text *output) {
    const Query *query = test->queries;
    if (test->format == FORMAT_HASWORD) {
        for (size_t cell = 0; cell < JUDGE_CELLS; cell += JUDGE_SIDE)
            text_printf(input, "%.*s\n", JUDGE_SIDE, query->board + cell);
        text_printf(input, "%s\n%d %d\n", query->word, query->start / JUDGE_SIDE,
                    query->start % JUDGE_SIDE);
    } else {
        Input cases = test_input(test);
        input_print(&cases, input);
        input_free(&cases);
    }
    if (!output) return;
    bool answers[MOST_QUERIES];
    test_answers(test, answers);
    for (size_t i = 0; i < test->count; i++) {
        if (test->format == FORMAT_JUDGE) text_printf(output, "%s ", query[i].word);
        text_printf(output, "%s\n", answer_name(test->format, answers[i]));
    }
}

bool test_save(const Test *test, const char *folder, const char *input_name,
               const char *output_name, Error *error) {
    Text input = {0}, output = {0};
    test_print(test, &input, &output);
    bool saved = make_folders(folder, error) && write_file(folder, input_name, &input, error) &&
                 write_file(folder, output_name, &output, error);
    text_free(&input);
    text_free(&output);
    return saved;
}

static bool read_question(Input *input, boggle_cell *from, const char *path, Error *error) {
    Source source;
    Case one = {0};
    if (!source_open(&source, path, error)) return false;
    boggle_read_question(source.reader, &one.board, &one.words, from);
    input_add(input, one);
    return source_close(&source, error);
}

static bool is_within_limits(const Input *input, boggle_cell from) {
    Shape shape = input_shape(input);
    for (const Case *one = input->cases; one < input->cases + input->count; one++)
        if (one->board.rows != JUDGE_SIDE || one->board.cols != JUDGE_SIDE || one->words.foreign ||
            !board_has(&one->board, from.y, from.x))
            return false;
    return input->count <= JUDGE_CASES && shape.count > 0 && shape.count <= JUDGE_WORDS &&
           shape.length <= JUDGE_LENGTH;
}

bool test_read(Test *test, const char *path, Error *error) {
    Input input = {0};
    boggle_cell from = {0, 0};
    bool read = test->format == FORMAT_HASWORD ? read_question(&input, &from, path, error)
                                               : input_read(&input, RULE_REUSE, path, error);
    if (read && !is_within_limits(&input, from))
        read = fail_at(error, path, 0,
                       "outside the judge's limits: up to 50 boards of 5x5, each with 1 to 10 "
                       "words of up to 10 letters A-Z, and any start cell on the board");
    test->count = 0;
    for (size_t number = 0; read && number < input.count; number++)
        for (size_t i = 0; i < input.cases[number].words.count; i++) {
            const Case *one = &input.cases[number];
            Query *query = &test->queries[test->count++];
            *query = (Query){.case_number = number, .start = from.y * JUDGE_SIDE + from.x};
            memcpy(query->board, one->board.cells, JUDGE_CELLS);
            memcpy(query->word, boggle_word(&one->words, i), boggle_word_length(&one->words, i));
        }
    input_free(&input);
    return read;
}
