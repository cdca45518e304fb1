#include "attempt.h"

#include "base/clock.h"
#include "base/memory.h"
#include "base/text.h"
#include "contenders/build_copy.h"
#include "problem/input.h"
#include "test.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Lays the tokens out two to a line. */
static void respace(Text *output) {
    static const char spaces[] = " \t\n\v\f\r";
    if (strlen(text_string(output)) < output->size) return;
    Text spaced = {0};
    size_t tokens = 0;
    for (const char *at = output->bytes; *(at += strspn(at, spaces)); at += strcspn(at, spaces))
        text_printf(&spaced, "%.*s%c", (int)strcspn(at, spaces), at, tokens++ % 2 ? '\n' : ' ');
    text_free(output);
    *output = spaced;
}

static void keep_evidence(Outcome *outcome, Attempt *attempt) {
    const char *output = text_string(&outcome->output);
    attempt->output_start = label("%s", output);
    snprintf(attempt->errors, sizeof attempt->errors, "%s", text_string(&outcome->errors));
    attempt->lines = 0;
    for (size_t i = 0, line = 1; i < outcome->output.size; line += output[i++] == '\n')
        if (!output[i] || !strchr(" \t\r\n", output[i])) attempt->lines = line;
}

static Assessment assess_part(Attempt *attempt, size_t first, const Input *input,
                              Outcome *outcome) {
    return attempt->test.format == FORMAT_JUDGE
               ? assess(input, attempt->expected, outcome, attempt->answers)
               : assess_question(attempt->expected[first], outcome, &attempt->answers[first]);
}

/* One start of the program, on the attempt's queries from `first` on, which `test` holds. */
static Assessment run_input(Submission *submission, const Test *test, Attempt *attempt,
                            size_t first) {
    Assessment assessment = {ACCEPTED, 0, {""}};
    const Build *build = submission->build;
    Input input = test_input(test);
    Text text = {0};
    Outcome outcome = {0};
    test_print(test, &text, NULL);
    size_t skipped = submission->omits_case_count ? strcspn(text_string(&text), "\n") + 1 : 0;
    memmove(text.bytes, text.bytes + skipped, text.size -= skipped);
    Launch launch = {.command = submission->command,
                     .most_output = most_output_for(&input),
                     .limits = submission->limits,
                     .folder = build ? build->folder : NULL,
                     .confinement = build ? build->confinement : NULL};
    bool ran = process_run(launch, &text, &outcome, &submission->error);
    attempt->ending = outcome.ending;
    if (ran && outcome.ending.cause == ENDED_UNSTARTED)
        ran = fail(&submission->error, "cannot run %s: %s", submission->command[0],
                   strerror(outcome.ending.code));
    if (ran && outcome.ending.was_starved)
        ran = fail(&submission->error, "the machine is too busy to judge the time of a program");
    if (ran) {
        if (build) build_name_source(build, &outcome.errors);
        if (submission->ignores_spacing) respace(&outcome.output);
        keep_evidence(&outcome, attempt);
        Outcome if_ended = {.ending.cause = ENDED_BY_EXIT, .output = outcome.output};
        attempt->has_all_answers =
            outcome.ending.code != 0 &&
            has_answers(assess_part(attempt, first, &input, &if_ended).verdict);
        assessment = assess_part(attempt, first, &input, &outcome);
        assessment.word += first;
    }
    submission->is_stopped = !ran;
    outcome_free(&outcome);
    text_free(&text);
    input_free(&input);
    return assessment;
}

Verdict run_attempt(Submission *submission, Attempt *attempt) {
    Assessment *whole = &attempt->assessment;
    size_t step = attempt->test.format == FORMAT_JUDGE ? attempt->test.count : 1;
    Test *part = allocate(1, sizeof *part);
    *whole = (Assessment){ACCEPTED, 0, {""}};
    test_answers(&attempt->test, attempt->expected);
    for (size_t first = 0; first < attempt->test.count && !submission->is_stopped; first += step) {
        *part = attempt->test;
        test_keep(part, first, step);
        Assessment next = run_input(submission, part, attempt, first);
        if (whole->verdict == ACCEPTED || !has_answers(next.verdict)) *whole = next;
        if (!has_answers(next.verdict)) break;
    }
    free(part);
    if (submission->is_stopped) whole->verdict = ACCEPTED;
    return whole->verdict;
}

bool has_time_left(const Submission *submission) {
    return !submission->is_stopped && now_ns() < submission->deadline_ns;
}
