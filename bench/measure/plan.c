#include "plan.h"
#include "base/memory.h"
#include "base/terminal.h"

#include <stdlib.h>
#include <string.h>

void plan_add_scenario(Plan *plan, const Workload *workload, Shape shape) {
    if (shape.count == 0) shape.count = usual_count(workload);
    PlannedScenario planned = {workload, {workload->name, shape}};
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

/* Each list ends at its first 0. */
static const struct {
    const Workload *workload; /* NULL for every one */
    int sides[10];
    size_t lengths[14];
    size_t count;
} suite[] = {
    /* Word length, to well past the point where plain recursion times out. */
    {&all_a_workload, {5}, {2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 14, 16}, 0},
    /* Every workload at the judge's size. */
    {NULL, {5}, {10}, 0},
    /* Large batches of words. */
    {&all_a_workload, {5}, {10}, 2048},
    {&planted_workload, {5}, {10}, 16384},
    {&random_workload, {5}, {10}, 16384},
    {&dictionary_workload, {5}, {10}, 16384},
    /* Board size: with every scenario live, with a frontier that fades, and with a thin one. */
    {&walled_workload, {5, 16, 64, 256, 1024}, {10}, 0},
    {&random_workload, {5, 16, 64, 256, 1024}, {10}, 0},
    {&snake_workload, {5, 16, 64, 256, 1024}, {100}, 0},
};

void plan_add_suite(Plan *plan) {
    bool judge_only = plan_has_programs(plan);
    const Workload *workload = NULL;
    for (size_t row = 0; row < COUNT_OF(suite); row++)
        for (size_t w = 0; (workload = workload_at(w)); w++) {
            if (suite[row].workload && suite[row].workload != workload) continue;
            for (const int *side = suite[row].sides; *side; side++)
                for (const size_t *length = suite[row].lengths; *length; length++)
                    if (!judge_only || (*side == JUDGE_SIDE && *length <= JUDGE_LENGTH &&
                                        suite[row].count <= JUDGE_WORDS))
                        plan_add_scenario(plan, workload,
                                          (Shape){*side, *side, *length, suite[row].count});
        }
}

bool plan_add_input(Plan *plan, const char *path, Error *error) {
    if (!input_read(&plan->input, path, error)) return false;
    if (input_words(&plan->input) == 0) return fail(error, "%s: found no word to time", path);
    const char *slash = strrchr(path, '/');
    plan->input_name = make_printable(copy_string(strcmp(path, "-") == 0 ? "stdin"
                                                  : slash                ? slash + 1
                                                                         : path));
    PlannedScenario planned = {NULL, {plan->input_name, input_shape(&plan->input)}};
    APPEND(plan->scenarios, plan->scenario_count, planned);
    return true;
}

static bool is_taken(const Plan *plan, const char *name) {
    for (size_t i = 0; i < plan->contender_count; i++)
        if (strcmp(plan->contenders[i].name, name) == 0) return true;
    return false;
}

void plan_add_contender(Plan *plan, const char *name, const boggle_solver *solver,
                        const char *command) {
    Contender contender = {make_printable(copy_string(name)), solver,
                           command ? copy_string(command) : NULL};
    for (size_t copy = 2; is_taken(plan, contender.name); copy++) {
        free(contender.name);
        contender.name = make_printable(format_string("%s#%zu", name, copy));
    }
    APPEND(plan->contenders, plan->contender_count, contender);
}

bool plan_has_programs(const Plan *plan) {
    for (size_t i = 0; i < plan->contender_count; i++)
        if (plan->contenders[i].command) return true;
    return false;
}

static size_t at_most(size_t wanted, uint64_t most) {
    return wanted < most ? wanted : (size_t)most;
}

/* Enough boards for the workload's variety, or fewer where each is so much work that its branches
 * cannot be learnt anyway. */
static size_t boards_for(const Plan *plan, const PlannedScenario *planned) {
    enum { ENOUGH_LETTERS = 80000, ENOUGH_CELLS_SEARCHED = 1000000 };
    Shape shape = planned->scenario.shape;
    size_t words = at_most(planned->workload->variety, ENOUGH_LETTERS / shape.length);
    words = at_most(words, ENOUGH_CELLS_SEARCHED / ((uint64_t)shape.rows * (uint64_t)shape.cols));
    size_t boards = words > shape.count ? words / shape.count : 1;
    return plan_has_programs(plan) ? at_most(boards, JUDGE_CASES) : boards;
}

Input plan_take_input(Plan *plan, const PlannedScenario *planned) {
    Input input = {0};
    if (!planned->workload) {
        input = plan->input;
        plan->input = (Input){0};
        return input;
    }
    Generator generator =
        generator_new(planned->workload, planned->scenario.shape, plan->seed, &plan->dictionary);
    for (size_t i = boards_for(plan, planned); i > 0; i--)
        input_add(&input, generator_next(&generator));
    generator_free(&generator);
    return input;
}

void plan_free(Plan *plan) {
    for (size_t i = 0; i < plan->contender_count; i++) {
        free(plan->contenders[i].name);
        free(plan->contenders[i].command);
    }
    free(plan->contenders);
    free(plan->scenarios);
    free(plan->input_name);
    input_free(&plan->input);
    boggle_words_free(&plan->dictionary);
    free(plan->command);
    free(plan->reproduction);
}
