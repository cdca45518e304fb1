/* The input is what an outside program printed. */
#include "base/label.h"
#include "base/text.h"
#include "problem/input.h"
#include "problem/verdict.h"
#include "process/ending.h"
#include "process/process.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const bool expected[] = {true, false};
    Case one = case_new(1, 1, 'A');
    words_add(&one.words, "A");
    words_add(&one.words, "BB");
    Outcome outcome = {0};
    bool answers[2] = {false, true};
    text_append(&outcome.output, data, size);
    text_append(&outcome.errors, data, size);
    Assessment assessment = assess(&(Input){&one, 1}, expected, &outcome, answers);
    if (assessment.verdict == ACCEPTED && memcmp(answers, expected, sizeof answers) != 0) abort();
    if (strchr(assessment.reason.text, '\033') || strchr(outcome_label(&outcome).text, '\033'))
        abort();
    outcome_free(&outcome);
    case_free(&one);
    return 0;
}
