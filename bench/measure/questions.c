#include "questions.h"

#include "base/label.h"
#include "base/memory.h"
#include "base/text.h"
#include "boggle.h"
#include "contenders/protocol.h"
#include "plan.h"
#include "problem/answers.h"
#include "problem/rule.h"
#include "process/cores.h"
#include "process/ending.h"
#include "process/platform.h"
#include "process/process.h"
#include "runfolder/sample.h"
#include "workloads/supply.h"
#include "workloads/workload.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

/* A reference that can take exponential time runs in a child. It is plain code, so it gets longer
 * than the solvers that it checks. */
static bool find_expected(Questions *all, double timeout, Error *error) {
    const Input *input = &all->input;
    if (!rules[input->rule]->reference_is_exponential)
        return (all->expected = right_answers(input));
    const double seconds_a_cell = 5e-5;
    Shape shape = input_shape(input);
    double seconds = patience_seconds(timeout) +
                     floor(seconds_a_cell * shape.rows * shape.cols * (double)input->count);
    Request request = {ASK_ANSWERS, input->rule, "reference", NULL, seconds, .mib = 1};
    Outcome outcome;
    if (!request_send(own_program(), request, input, cpu_limits(seconds, 0, ANY_CORE), &outcome,
                      error))
        return false;
    char *list = (char *)reply_find(&outcome.output, "answers");
    all->expected = allocate(answer_count(input), sizeof *all->expected);
    for (size_t i = 0; list && i < answer_count(input); i++)
        all->expected[i] = (uint32_t)strtoul(list, &list, 10);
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

bool scenario_open(OpenScenario *scenario, const Plan *plan, const PlannedScenario *planned,
                   Error *error) {
    *scenario =
        (OpenScenario){planned, .all.input = planned->input, .pass_boards = planned->input.count};
    if (planned->workload) {
        Generator generator = generator_new(planned->workload, planned->scenario.shape, plan->seed,
                                            &plan->dictionary);
        scenario->all.input =
            generate_supply(&generator, plan_has_programs(plan), &scenario->pass_boards);
        generator_free(&generator);
    }
    scenario->bytes = scenario->all.input.count * board_bytes(plan->rule, planned->scenario.shape);
    Text text = {0};
    input_print(&(Input){scenario->all.input.cases, scenario->pass_boards, plan->rule}, &text);
    /* The letter keeps a spreadsheet from taking it for a number. */
    snprintf(scenario->fingerprint, sizeof scenario->fingerprint, "h%016" PRIx64,
             hash_bytes(text.bytes, text.size));
    text_free(&text);
    return find_expected(&scenario->all, plan->limits.seconds, error);
}

void scenario_close(OpenScenario *scenario) {
    if (scenario->planned->workload) input_free(&scenario->all.input);
    free(scenario->all.expected);
}

/* Multiples of the golden ratio spread evenly, however many rounds there are. */
size_t first_board_of(const OpenScenario *scenario, size_t round) {
    double place = fmod((double)(round - 1) * (1 + sqrt(5)) / 2, 1);
    return scenario->planned->workload ? (size_t)(place * (double)scenario->all.input.count) : 0;
}

Questions questions_from(const OpenScenario *scenario, size_t first, size_t boards) {
    const Input *all = &scenario->all.input;
    size_t answers = answer_count(all);
    Questions part = {{allocate(boards, sizeof(Case)), boards, all->rule}, NULL};
    for (size_t i = 0; i < boards; i++) {
        part.input.cases[i] = all->cases[(first + i) % all->count];
        if (rules[all->rule]->has_one_list)
            part.input.cases[i].words = i == 0 ? all->cases[0].words : (boggle_words){0};
    }
    /* A workload's boards all have the same number of answers. */
    size_t first_answer = first * (answers / all->count), count = answer_count(&part.input);
    part.expected = allocate(count, sizeof *part.expected);
    for (size_t i = 0; i < count; i++)
        part.expected[i] = scenario->all.expected[(first_answer + i) % answers];
    return part;
}

void questions_free(Questions *part) {
    free(part->input.cases);
    free(part->expected);
    *part = (Questions){0};
}
