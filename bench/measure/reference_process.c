#include "reference_process.h"

#include "base/files.h"
#include "base/label.h"
#include "base/memory.h"
#include "base/text.h"
#include "contenders/protocol.h"
#include "problem/answers.h"
#include "problem/rule.h"
#include "process/cores.h"
#include "process/ending.h"
#include "process/platform.h"
#include "process/process.h"

#include <math.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

uint32_t *find_right_answers(const Input *input, double timeout, Error *error) {
    if (!rules[input->rule]->reference_is_exponential) return right_answers(input);
    /* It is plain code and answers every board, so it gets longer than the solvers. */
    const double seconds_a_cell = 5e-5;
    Shape shape = input_shape(input);
    double seconds = patience_seconds(timeout) +
                     floor(seconds_a_cell * shape.rows * shape.cols * (double)input->count);
    size_t size = answer_count(input) * sizeof(uint32_t);
    Label rule = label("%d", (int)input->rule);
    Launch launch = {.command = (char *[]){own_program(), REFERENCE_FLAG, rule.text, NULL},
                     .most_output = size,
                     .limits = cpu_limits(seconds, 0, ANY_CORE)};
    Text text = {0};
    Outcome outcome;
    input_print(input, &text);
    bool ran = process_run(launch, &text, &outcome, error);
    text_free(&text);
    if (!ran) return NULL;
    uint32_t *answers = NULL;
    if (ended_well(outcome.ending) && outcome.output.size == size)
        answers = memcpy(allocate(size, 1), outcome.output.bytes, size);
    else if (outcome.ending.cause == ENDED_BY_TIME)
        fail(error,
             "the right answers were not found in %g s, so no solver can be checked on this input: "
             "raise --timeout",
             seconds);
    else
        fail(error, "cannot find the right answers: %s", outcome_label(&outcome).text);
    outcome_free(&outcome);
    return answers;
}

int reference_main(const char *rule_number) {
    Input input;
    Error error;
    RuleId rule = (RuleId)strtol(rule_number, NULL, 10);
    if (rule >= RULE_COUNT || !input_read(&input, rule, "-", &error)) return EXIT_ERROR;
    uint32_t *answers = right_answers(&input);
    bool written = write_all(STDOUT_FILENO, answers, answer_count(&input) * sizeof *answers);
    free(answers);
    input_free(&input);
    return written ? EXIT_DONE : EXIT_ERROR;
}
