#include "plan.h"

#include "base/files.h"
#include "base/memory.h"
#include "base/terminal.h"
#include "base/text.h"
#include "problem/judge_limits.h"
#include "problem/rule.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

void plan_add_scenario(Plan *plan, const Workload *workload, Shape shape) {
    /* A whole program gets boards as the judge has them. */
    if (shape.count == 0 && plan_has_programs(plan)) shape.count = JUDGE_WORDS;
    shape = usual_shape(workload, shape, &plan->dictionary);
    PlannedScenario planned = {workload, .scenario = {workload->name, shape}};
    for (size_t i = 0; i < plan->scenario_count; i++)
        if (same_scenario(&plan->scenarios[i].scenario, &planned.scenario)) return;
    Error refusal;
    if (workload_takes(workload, shape, &plan->dictionary, &refusal)) {
        APPEND(plan->scenarios, plan->scenario_count, planned);
        return;
    }
    if (strcmp(refusal.text, plan->last_refusal.text) != 0) note("skipped: %s", refusal.text);
    plan->last_refusal = refusal;
}

PlannedScenario scenario_of_input(const char *name, Input input) {
    if (rules[input.rule]->tidy_word_list && input.count > 0)
        rules[input.rule]->tidy_word_list(&input.cases[0].words);
    return (PlannedScenario){NULL, {name, input_shape(&input)}, input};
}

bool plan_add_input(Plan *plan, const char *path, Error *error) {
    Input input;
    if (!input_read(&input, plan->rule, path, error)) return false;
    plan->input_name =
        make_printable(copy_string(strcmp(path, "-") == 0 ? "stdin" : name_in_path(path)));
    APPEND(plan->scenarios, plan->scenario_count, scenario_of_input(plan->input_name, input));
    return input_words(&input) > 0 || fail(error, "%s: found no word to time", path);
}

static bool is_taken(const Plan *plan, const char *name) {
    for (size_t i = 0; i < plan->contender_count; i++)
        if (strcmp(plan->contenders[i].name, name) == 0) return true;
    return false;
}

const char *plan_add_contender(Plan *plan, const char *name, Contender contender) {
    contender.name = make_printable(copy_string(name));
    for (size_t copy = 2; is_taken(plan, contender.name); copy++) {
        free(contender.name);
        contender.name = make_printable(format_string("%s#%zu", name, copy));
    }
    APPEND(plan->contenders, plan->contender_count, contender);
    return contender.name;
}

bool plan_has_programs(const Plan *plan) {
    for (size_t i = 0; i < plan->contender_count; i++)
        if (is_whole_program(&plan->contenders[i])) return true;
    return false;
}

bool plan_has_files(const Plan *plan) {
    for (size_t i = 0; i < plan->contender_count; i++)
        if (plan->contenders[i].object) return true;
    return false;
}

const Scenario *plan_judges_scenario(const Plan *plan) {
    for (size_t i = 0; i < plan->scenario_count; i++)
        if (is_judges_board(plan->scenarios[i].scenario.shape)) return &plan->scenarios[i].scenario;
    return NULL;
}

double plan_sample_ns(const Plan *plan) {
    const double round_ns = 3.6e8;  /* of timed work, so that a run takes some seconds */
    const double least_ns = 1.25e6; /* five turns, so that one interrupt does not decide it */
    return fmax(least_ns, round_ns / (double)(plan->scenario_count * plan->contender_count));
}

bool is_no_smaller(const PlannedScenario *large, const PlannedScenario *small) {
    Shape a = small->scenario.shape, b = large->scenario.shape;
    return small->workload == large->workload && a.rows <= b.rows && a.cols <= b.cols &&
           a.length <= b.length && a.count <= b.count;
}

void plan_free(Plan *plan) {
    for (size_t i = 0; i < plan->contender_count; i++) contender_free(&plan->contenders[i]);
    free(plan->contenders);
    for (size_t i = 0; i < plan->scenario_count; i++) input_free(&plan->scenarios[i].input);
    free(plan->scenarios);
    free(plan->input_name);
    input_free(&plan->quiz.input);
    boggle_words_free(&plan->dictionary);
    free(plan->command);
    free(plan->reproduction);
}
