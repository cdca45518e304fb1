#include "solver_load.h"

#include "boggle.h"
#include "problem/rule.h"

#include <dlfcn.h>
#include <stdint.h>
#include <string.h>

bool solver_load(RuleId rule, const char *path, Solver *solver, Error *error) {
    void *object = dlopen(path, RTLD_NOW | RTLD_LOCAL);
    if (!object) {
        const char *why = dlerror(), *after_path = strstr(why, ": ");
        return fail(error, "%s", strstr(why, path) == why && after_path ? after_path + 2 : why);
    }
    uint64_t *const *blocks = dlsym(object, "boggle_blocks");
    *solver = (Solver){.name = "it", .idea = "", .blocks = blocks ? *blocks : NULL};
    void *setter = dlsym(object, "boggle_entry_set_board");
    memcpy(&solver->set_board, &setter, sizeof setter); /* C has no cast between the two */
    void *function = dlsym(object, "boggle_entry_has_word");
    memcpy(&solver->has_word, &function, sizeof function);
    const boggle_solver *const *whole = dlsym(object, "boggle_entry_solver");
    if ((whole || setter) && rules[rule]->has_one_list)
        return fail(error, "%s follows the reuse rule; under this one, define has_word",
                    whole ? "a boggle_solver" : "the book's hasWord");
    if (!whole) return function || fail(error, "it has no entry point");
    solver->reuse = *whole;
    if ((*whole)->idea) solver->idea = (*whole)->idea;
    if (!(*whole)->answer || ((*whole)->prepare && !(*whole)->release))
        return fail(error, "its boggle_contender needs .answer, and .release if it has .prepare");
    return true;
}
