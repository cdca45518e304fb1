#include "base/error.h"
#include "base/files.h"
#include "base/text.h"
#include "command.h"
#include "names.h"
#include "problem/input.h"
#include "problem/rule.h"
#include "problem/solver.h"
#include "values.h"
#include "workloads/workload.h"

#include <stddef.h>

static ExitCode list(const Arguments *arguments, Error *error) {
    enum { SOLVERS, WORKLOADS };
    static const char *const kinds[] = {"solvers", "workloads", NULL};
    size_t kind = 0;
    RuleId rule = RULE_REUSE;
    if (!rule_flag(arguments, &rule, error) ||
        !find_name("list", arguments->operands[0], listed_name, kinds, &kind, error))
        return EXIT_ERROR;
    Text text = {0};
    Solver solver;
    for (size_t i = 0; kind == SOLVERS && solver_at(rule, i, &solver); i++)
        text_printf(&text, "%-12s %s; %s; up to %zu letters\n", solver.name, solver.idea,
                    solver.complexity, solver.max_length);
    for (size_t i = 0; kind == WORKLOADS && workload_at(rule, i); i++)
        text_printf(&text, "%-11s %s\n", workload_at(rule, i)->name, workload_at(rule, i)->hurts);
    return finish_output(&text, EXIT_DONE, error);
}

const Command list_command = {
    .name = "list",
    .summary = "name the solvers or the workloads",
    .description = "Prints one solver or workload a line, with its name first.",
    .usage = {"solvers|workloads [--rule RULE]"},
    .examples = {"solvers", "workloads --rule tabletop"},
    .flags = {RULE_FLAG},
    .least_operands = 1,
    .most_operands = 1,
    .run = list,
};
