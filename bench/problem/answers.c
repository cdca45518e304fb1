#include "answers.h"

#include "base/files.h"
#include "base/label.h"
#include "base/memory.h"
#include "base/text.h"
#include "input.h"
#include "rule.h"

bool *answers_as_found(const uint32_t *answers, size_t count) {
    bool *found = allocate(count, sizeof *found);
    for (size_t i = 0; i < count; i++) found[i] = answers[i];
    return found;
}

size_t answer_count(const Input *input) {
    return rules[input->rule]->has_one_list ? input->count : input_words(input);
}

uint32_t *right_answers(const Input *input) {
    uint32_t *answers = allocate(answer_count(input), sizeof *answers);
    rules[input->rule]->find_answers(input, answers);
    return answers;
}

bool answers_save(const Input *input, const uint32_t *answers, const char *folder, const char *stem,
                  Error *error) {
    Text questions = {0}, expected = {0};
    input_print(input, &questions);
    rules[input->rule]->print_answers(input, answers, &expected);
    bool saved = write_file(folder, label("%s.in", stem).text, &questions, error) &&
                 write_file(folder, label("%s.expected", stem).text, &expected, error);
    text_free(&questions);
    text_free(&expected);
    return saved;
}
