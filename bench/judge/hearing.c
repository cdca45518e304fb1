#include "judge.h"
#include "problem/reference.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

Input paper_input(const Paper *paper) {
    Input input = {0};
    for (size_t i = 0; i < paper->count; i++) {
        Question question = paper->questions[i];
        if (i == 0 || question.case_number != paper->questions[i - 1].case_number)
            input_add(&input, case_on(&(boggle_board){JUDGE_SIDE, JUDGE_SIDE, question.board}));
        case_add_word(&input.cases[input.count - 1], question.word);
    }
    return input;
}

Verdict hear(Defendant *defendant, Hearing *hearing) {
    hearing->ruling = (Ruling){ACCEPTED, 0, {""}};
    if (defendant->broken) return ACCEPTED;
    Input input = paper_input(&hearing->paper);
    bool *expected = reference_answers(&input);
    memcpy(hearing->expected, expected, hearing->paper.count * sizeof *expected);
    free(expected);

    Text text = {0};
    Outcome outcome = {0};
    input_print(&input, &text);
    Launch launch = {defendant->command, -1, most_output_for(&input), defendant->limits, NULL};
    bool ran = process_run_on(launch, &text, &outcome, &defendant->error);
    if (ran && outcome.ending.cause == ENDED_UNSTARTED)
        ran = fail(&defendant->error, "cannot run %s: %s", defendant->command[0],
                   strerror(outcome.ending.code));
    if (ran) {
        hearing->ruling = rule_on(&input, hearing->expected, &outcome, hearing->answers);
        hearing->ns = outcome.ending.ns;
        defendant->slowest_ns = fmax(defendant->slowest_ns, outcome.ending.ns);
        defendant->peak_kib = fmax(defendant->peak_kib, outcome.ending.peak_kib);
    }
    defendant->broken = !ran;
    outcome_free(&outcome);
    text_free(&text);
    input_free(&input);
    return hearing->ruling.verdict;
}
