#include "base/files.h"
#include "cli.h"

static ExitCode list(const Arguments *arguments, Error *error) {
    enum { SOLVERS, WORKLOADS };
    static const char *const kinds[] = {"solvers", "workloads", NULL};
    size_t kind = 0;
    if (!find_name("list", arguments->operands[0], listed_name, kinds, &kind, error))
        return EXIT_ERROR;
    Text text = {0};
    const boggle_solver *solver = NULL;
    for (size_t i = 0; kind == SOLVERS && (solver = boggle_solver_at(i)); i++)
        text_printf(&text, "%-7s %s; %s; up to %zu letters\n", solver->name, solver->idea,
                    solver->complexity, solver->max_length);
    for (size_t i = 0; kind == WORKLOADS && workload_at(i); i++)
        text_printf(&text, "%-11s %s\n", workload_at(i)->name, workload_at(i)->hurts);
    return finish_output(&text, EXIT_DONE, error);
}

const Command list_command = {
    .name = "list",
    .summary = "name the solvers or the workloads",
    .description = "Prints one solver or workload a line, with its name first.",
    .usage = {"solvers|workloads"},
    .examples = {"solvers", "workloads"},
    .least_operands = 1,
    .most_operands = 1,
    .run = list,
};
