#include "sampling.h"

#include "base/files.h"
#include "base/memory.h"
#include "contenders/protocol.h"
#include "problem/answers.h"
#include "process/platform.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

/* A reference that can take exponential time runs in a child. It is plain code, so it gets longer
 * than the solvers that it checks. */
static bool find_expected(PreparedInput *prepared, double timeout, Error *error) {
    const Input *input = &prepared->input;
    if (!rules[input->rule]->reference_is_exponential)
        return (prepared->expected = right_answers(input));
    const double seconds_a_cell = 5e-5;
    Shape shape = input_shape(input);
    double seconds =
        3 * timeout + 2 + floor(seconds_a_cell * shape.rows * shape.cols * (double)input->count);
    Request request = {ASK_ANSWERS, input->rule, "reference", NULL, seconds, 1};
    Launch launch = {.input = prepared->file,
                     .most_output = SIZE_MAX,
                     .limits = cpu_limits(seconds, 0, ANY_CORE)};
    Outcome outcome;
    if (!request_send(own_program(), request, launch, &outcome, error)) return false;
    char *list = (char *)reply_find(&outcome.output, "answers");
    prepared->expected = allocate(answer_count(input), sizeof *prepared->expected);
    for (size_t i = 0; list && i < answer_count(input); i++)
        prepared->expected[i] = (uint32_t)strtoul(list, &list, 10);
    if (!list && outcome.ending.cause == ENDED_BY_TIME)
        fail(error,
             "the right answers were not found in %g s, so no solver can be checked on this input: "
             "raise --timeout",
             seconds);
    else if (!list)
        fail(error, "cannot find the right answers: %s", outcome_label(&outcome).text);
    outcome_free(&outcome);
    return list != NULL;
}

bool prepared_input_make(PreparedInput *prepared, Input input, double timeout, Error *error) {
    Text text = {0};
    input_print(&input, &text);
    *prepared = (PreparedInput){.input = input,
                                .words = input_words(&input),
                                .bytes = text.size,
                                .file = scratch_file(&text, error)};
    /* The letter keeps a spreadsheet from taking it for a number. */
    snprintf(prepared->fingerprint, sizeof prepared->fingerprint, "h%016" PRIx64,
             hash_bytes(text.bytes, text.size));
    text_free(&text);
    return prepared->file >= 0 && find_expected(prepared, timeout, error);
}

void prepared_input_free(PreparedInput *prepared) {
    input_free(&prepared->input);
    free(prepared->expected);
    if (prepared->file >= 0) close(prepared->file);
}
