#include "questions.h"

#include "base/memory.h"
#include "base/text.h"
#include "boggle.h"
#include "plan.h"
#include "problem/answers.h"
#include "problem/rule.h"
#include "process/process.h"
#include "reference_process.h"
#include "runfolder/sample.h"
#include "workloads/supply.h"
#include "workloads/workload.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

/* Ordinary questions of the size of the input's first. Under the tabletop rule they are only
 * boards, for the input's own list. */
static Input ordinary_boards(const Plan *plan, const Input *input) {
    Case *model = input->cases;
    while (model->words.count == 0) model++;
    Shape shape = input_shape(&(Input){model, 1, input->rule});
    const Workload *workload =
        board_cells(&model->board) > 1 ? &planted_workload : &random_workload;
    if (rules[input->rule]->has_one_list) workload = &dice_workload;
    /* Not the run's seed, from which the input itself may have been generated. */
    Generator generator = generator_new(workload, shape, ~plan->seed, &model->words);
    size_t pass_boards = 0;
    Input boards = generate_supply(&generator, false, &pass_boards);
    if (rules[input->rule]->has_one_list) boggle_words_free(&boards.cases[0].words);
    generator_free(&generator);
    return boards;
}

/* Writes the checked boards, and after them the others. */
static bool share(Questions *questions, const Plan *plan, const Input *checked, const Input *others,
                  Error *error) {
    Input all = {.rule = plan->rule};
    for (size_t i = 0; i < checked->count; i++) input_add(&all, checked->cases[i]);
    for (size_t i = 0; i < others->count; i++) input_add(&all, others->cases[i]);
    uint32_t *expected = find_right_answers(checked, plan->limits.seconds, error);
    Place place;
    bool shared =
        expected &&
        shared_input_write(questions->file, &all, checked->count, expected, &place, error) &&
        shared_input_map(&questions->shared, questions->file, place, plan->rule, error);
    free(expected);
    free(all.cases);
    return shared;
}

static void take_fingerprint(Questions *questions, const Input *input) {
    Text text = {0};
    input_print(&(Input){input->cases, questions->pass_boards, input->rule}, &text);
    /* The letter keeps a spreadsheet from taking it for a number. */
    snprintf(questions->fingerprint, sizeof questions->fingerprint, "h%016" PRIx64,
             hash_bytes(text.bytes, text.size));
    text_free(&text);
}

/* A trap's letters cannot be renamed where all boards have one list. Built-in solvers remember
 * nothing, but a user's code could keep the answer to the only question. */
static bool has_one_question_for_users(const Plan *plan, const Workload *workload) {
    return rules[plan->rule]->has_one_list && workload->variety == 1 && plan_has_files(plan);
}

bool questions_make(Questions *questions, const Plan *plan, const PlannedScenario *planned,
                    int file, Error *error) {
    const Workload *workload = planned->workload;
    Shape shape = planned->scenario.shape;
    *questions = (Questions){.file = file,
                             .pass_boards = planned->input.count,
                             .is_fixed = !workload || has_one_question_for_users(plan, workload),
                             .board_bytes = board_bytes(plan->rule, shape)};
    Input supply = {0}, others = {0};
    if (workload) {
        Generator generator = generator_new(workload, shape, plan->seed, &plan->dictionary);
        supply = generate_supply(&generator, plan_has_programs(plan), &questions->pass_boards);
        generator_free(&generator);
    }
    const Input *checked = workload ? &supply : &planned->input;
    questions->timed_boards = supply.count - (supply.count + LEAD_IN_PART - 1) / LEAD_IN_PART;
    if (questions->is_fixed || questions->timed_boards < questions->pass_boards)
        questions->timed_boards = questions->pass_boards;
    Input timed = {checked->cases, questions->timed_boards, plan->rule};
    if (questions->is_fixed) others = ordinary_boards(plan, checked);
    take_fingerprint(questions, checked);
    if (plan_has_programs(plan)) {
        const boggle_board *last = &checked->cases[checked->count - 1].board;
        questions->short_case = case_on(last);
        words_add(&questions->short_case.words, (char[]){last->cells[0], '\0'});
    }
    bool made = share(questions, plan, questions->is_fixed ? &timed : checked, &others, error);
    input_free(&supply);
    input_free(&others);
    return made;
}

void questions_free(Questions *questions) {
    shared_input_unmap(&questions->shared);
    case_free(&questions->short_case);
}

/* Multiples of the golden ratio spread evenly, however many rounds there are. */
size_t first_board_of(const Questions *questions, size_t round) {
    double place = fmod((double)(round - 1) * (1 + sqrt(5)) / 2, 1);
    return questions->is_fixed ? 0 : (size_t)(place * (double)questions->timed_boards);
}

size_t words_in(const Questions *questions, size_t boards) {
    Input timed = questions->shared.input, rest = timed;
    timed.count = questions->timed_boards;
    rest.count = boards % timed.count;
    return boards / timed.count * input_words(&timed) + input_words(&rest);
}

Excerpt excerpt_of(const Questions *questions, size_t first, size_t boards) {
    Input all = questions->shared.input;
    all.count = questions->shared.checked_boards;
    Excerpt part = {{allocate(boards, sizeof(Case)), boards, all.rule}, NULL};
    for (size_t i = 0; i < boards; i++) {
        part.input.cases[i] = all.cases[(first + i) % all.count];
        if (rules[all.rule]->has_one_list)
            part.input.cases[i].words = i == 0 ? all.cases[0].words : (boggle_words){0};
    }
    size_t answers = answer_count(&all), count = answer_count(&part.input);
    size_t first_answer = answer_count(&(Input){all.cases, first % all.count, all.rule});
    part.expected = allocate(count, sizeof *part.expected);
    for (size_t i = 0; i < count; i++)
        part.expected[i] = questions->shared.expected[(first_answer + i) % answers];
    return part;
}

void excerpt_free(Excerpt *excerpt) {
    free(excerpt->input.cases);
    free(excerpt->expected);
    *excerpt = (Excerpt){0};
}
