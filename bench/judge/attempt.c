#include "judge.h"
#include "problem/reference.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

Input test_input(const Test *test) {
    Input input = {0};
    for (size_t i = 0; i < test->count; i++) {
        Question question = test->questions[i];
        if (i == 0 || question.case_number != test->questions[i - 1].case_number)
            input_add(&input, case_on(&(boggle_board){JUDGE_SIDE, JUDGE_SIDE, question.board}));
        case_add_word(&input.cases[input.count - 1], question.word);
    }
    return input;
}

Verdict run_attempt(Submission *submission, Attempt *attempt) {
    attempt->assessment = (Assessment){ACCEPTED, 0, {""}};
    if (submission->broken) return ACCEPTED;
    Input input = test_input(&attempt->test);
    bool *expected = reference_answers(&input);
    memcpy(attempt->expected, expected, attempt->test.count * sizeof *expected);
    free(expected);

    Text text = {0};
    Outcome outcome = {0};
    input_print(&input, &text);
    Launch launch = {submission->command, -1, most_output_for(&input), submission->limits, NULL};
    bool ran = process_run_on(launch, &text, &outcome, &submission->error);
    if (ran && outcome.ending.cause == ENDED_UNSTARTED)
        ran = fail(&submission->error, "cannot run %s: %s", submission->command[0],
                   strerror(outcome.ending.code));
    if (ran) {
        attempt->assessment = assess(&input, attempt->expected, &outcome, attempt->answers);
        attempt->ns = outcome.ending.ns;
        submission->slowest_ns = fmax(submission->slowest_ns, outcome.ending.ns);
        submission->peak_kib = fmax(submission->peak_kib, outcome.ending.peak_kib);
    }
    submission->broken = !ran;
    outcome_free(&outcome);
    text_free(&text);
    input_free(&input);
    return attempt->assessment.verdict;
}
