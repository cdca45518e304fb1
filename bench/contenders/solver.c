#include "solver.h"

#include <dlfcn.h>
#include <string.h>

static Solver reuse_at(size_t index) {
    const boggle_solver *one = boggle_solver_at(index);
    if (!one) return (Solver){0};
    return (Solver){.name = one->name,
                    .idea = one->idea,
                    .complexity = one->complexity,
                    .step = one->step,
                    .reuse = one};
}

static Solver tabletop_at(size_t index) {
    const boggle_tabletop_solver *one = boggle_tabletop_solver_at(index);
    if (!one) return (Solver){0};
    return (Solver){.name = one->name,
                    .idea = one->idea,
                    .complexity = one->complexity,
                    .step = one->step,
                    .tabletop = one};
}

bool solver_at(RuleId rule, size_t index, Solver *solver) {
    static Solver (*const registries[])(size_t) = {
        [RULE_REUSE] = reuse_at, [RULE_TABLETOP] = tabletop_at};
    *solver = registries[rule](index);
    return solver->name != NULL;
}

bool solver_find(RuleId rule, const char *name, Solver *solver) {
    for (size_t i = 0; solver_at(rule, i, solver); i++)
        if (strcmp(solver->name, name) == 0) return true;
    return false;
}

bool solver_make_counting(Solver *solver) {
    if (solver->reuse) solver->reuse = boggle_solver_counting(solver->reuse);
    if (solver->tabletop) solver->tabletop = boggle_tabletop_solver_counting(solver->tabletop);
    return solver->reuse || solver->tabletop;
}

bool solver_load(RuleId rule, const char *path, Solver *solver, Error *error) {
    void *object = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    if (!object) {
        const char *why = dlerror(), *after_path = strstr(why, ": ");
        return fail(error, "%s", strstr(why, path) == why && after_path ? after_path + 2 : why);
    }
    *solver = (Solver){.name = "it", .idea = "", .blocks = dlsym(object, "boggle_blocks")};
    void *function = dlsym(object, "boggle_entry_has_word");
    memcpy(&solver->has_word, &function, sizeof function); /* C has no cast between the two */
    const boggle_solver *const *whole = dlsym(object, "boggle_entry_solver");
    if (!whole) return function || fail(error, "it has no entry point");
    if (rule != RULE_REUSE)
        return fail(error,
                    "a boggle_solver follows the reuse rule; under this one, define has_word");
    solver->reuse = *whole;
    if ((*whole)->idea) solver->idea = (*whole)->idea;
    if (!(*whole)->answer || ((*whole)->prepare && !(*whole)->release))
        return fail(error, "its boggle_contender needs .answer, and .release if it has .prepare");
    return true;
}
