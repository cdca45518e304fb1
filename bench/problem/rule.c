#include "rule.h"

#include "base/memory.h"
#include "input.h"
#include "solver.h"

#include <string.h>

const Rule *const rules[] = {[RULE_REUSE] = &reuse_rule, [RULE_TABLETOP] = &tabletop_rule};
const char *const rule_names[] = {[RULE_REUSE] = "reuse", [RULE_TABLETOP] = "tabletop", NULL};

bool is_usual_shape(RuleId rule, Shape shape) {
    Shape usual = rules[rule]->lesson.usual;
    return shape.rows == usual.rows && shape.cols == usual.cols && shape.length <= usual.length &&
           shape.count <= usual.count;
}

bool solver_at(RuleId rule, size_t index, Solver *solver) {
    *solver = rules[rule]->solver_at(index);
    return solver->name != NULL;
}

bool solver_find(RuleId rule, const char *name, Solver *solver) {
    for (size_t i = 0; solver_at(rule, i, solver); i++)
        if (strcmp(solver->name, name) == 0) return true;
    return false;
}

const char *gist_of(const Lesson *lesson, const char *solver) {
    for (size_t i = 0; i < COUNT_OF(lesson->main_solvers); i++)
        if (strcmp(lesson->main_solvers[i].solver, solver) == 0)
            return lesson->main_solvers[i].gist;
    return NULL;
}
