#include "solver.h"

#include "rule.h"

#include <string.h>

bool solver_at(RuleId rule, size_t index, Solver *solver) {
    *solver = rules[rule]->solver_at(index);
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
