#include "run_scenarios.h"

#include "arguments.h"
#include "base/label.h"
#include "base/memory.h"
#include "boggle.h"
#include "command.h"
#include "measure/plan.h"
#include "measure/suite.h"
#include "names.h"
#include "problem/input.h"
#include "problem/rule.h"
#include "values.h"
#include "workloads/word_list.h"
#include "workloads/workload.h"

#include <stddef.h>
#include <stdint.h>

enum { MOST_SCENARIOS = 4000 };

typedef struct {
    const Workload *items[MOST_WORKLOADS];
    size_t count;
} Workloads;

static bool choose_workloads(const Arguments *arguments, RuleId rule, Workloads *workloads,
                             Error *error) {
    const char *names = flag_value(arguments, "workloads");
    const Workload *next = NULL;
    for (size_t i = 0; !names && (next = workload_at(rule, i)); i++)
        if (!next->is_extra) workloads->items[workloads->count++] = next;
    while (names) {
        const Workload *named = workload_named(rule, take_name(&names).text, error);
        if (!named) return false;
        size_t at = 0;
        while (at < workloads->count && workloads->items[at] != named) at++;
        if (at == workloads->count) workloads->items[workloads->count++] = named;
    }
    return true;
}

static bool load_dictionary(const Arguments *arguments, const Workloads *workloads, Plan *plan,
                            Error *error) {
    const char *file = flag_value(arguments, "words");
    for (size_t i = 0; i < workloads->count; i++)
        if (workloads->items[i]->needs_dictionary)
            return dictionary_load(&plan->dictionary, plan->rule, file, &plan->dictionary_origin,
                                   error);
    return !file ||
           fail(error, "--words is for a workload with a word list, and this run has none");
}

static bool add_product(const Arguments *arguments, const Workloads *workloads, Plan *plan,
                        Error *error) {
    int side = rules[plan->rule]->lesson.usual.rows;
    List sizes = {1, {{side, side, 0, 0}}}, lengths = {.count = 1}, counts = {.count = 1};
    if (!sizes_flag(arguments, "size", BOGGLE_MAX_SIDE, MOST_LIST, &sizes, error) ||
        !numbers_flag(arguments, "length", BOGGLE_MAX_LENGTH, &lengths, error) ||
        !numbers_flag(arguments, "count", MOST_WORDS, &counts, error))
        return false;
    uint64_t scenarios = (uint64_t)workloads->count * sizes.count * lengths.count * counts.count;
    if (scenarios > MOST_SCENARIOS)
        return fail(error, "that is %s, and a run takes at most %d",
                    plural((double)scenarios, "scenario").text, MOST_SCENARIOS);
    for (size_t i = 0; i < scenarios; i++) { /* the length changes fastest, the workload slowest */
        size_t by_count = i / lengths.count, by_size = by_count / counts.count;
        Shape shape = sizes.items[by_size % sizes.count];
        shape.length = lengths.items[i % lengths.count].length;
        shape.count = counts.items[by_count % counts.count].length;
        plan_add_scenario(plan, workloads->items[by_size / sizes.count], shape);
    }
    return plan->scenario_count > 0 || fail(error, "nothing is left to run");
}

bool choose_scenarios(const Arguments *arguments, Plan *plan, Error *error) {
    static const char *const selectors[] = {"workloads", "size", "length", "count"};
    const char *selector = NULL, *input = flag_value(arguments, "input");
    for (size_t i = 0; i < COUNT_OF(selectors); i++)
        if (flag_value(arguments, selectors[i])) selector = selectors[i];
    if (input && (selector || flag_value(arguments, "words")))
        return fail(error, "--%s does not go with --input, which takes the generators' place",
                    selector ? selector : "words");
    if (input) return plan_add_input(plan, input, error);
    Workloads workloads = {0};
    if (!choose_workloads(arguments, plan->rule, &workloads, error) ||
        !load_dictionary(arguments, &workloads, plan, error))
        return false;
    bool has_users_code = arguments->operand_count > 0 || flag_value(arguments, "program");
    /* An edit to a solver may show at any size, so two builds of it get the whole suite. */
    bool is_quick_look =
        flag_value(arguments, "solvers") && !flag_value(arguments, "build") && !has_users_code;
    plan->seeks_worst_traps = rules[plan->rule]->has_judge && !flag_value(arguments, "workloads") &&
                              (has_users_code || !(selector || is_quick_look));
    if (selector || is_quick_look) return add_product(arguments, &workloads, plan, error);
    plan_add_suite(plan, has_users_code);
    return true;
}
