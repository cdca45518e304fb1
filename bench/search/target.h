/* What `worst` attacks, and what a candidate costs it. */
#ifndef TARGET_H
#define TARGET_H

#include "contenders/language.h"
#include "problem/input.h"
#include "problem/rule.h"

typedef struct {
    const char *name, *unit; /* the unit is "steps" or "basic blocks" */
    RuleId rule;
    Solver solver; /* a built-in one, or a file's once it is loaded */
    Build build;   /* of a file */
    char *built;   /* its program or shared object, which counts */
    bool is_program;
} Target;

/* Close it even on failure. */
bool target_open_solver(Target *target, RuleId rule, Solver solver, Error *error);
bool target_open_file(Target *target, RuleId rule, const char *path, Error *error);
void target_close(Target *target);

static inline bool target_forecasts(const Target *target) {
    return !target->built && target->solver.reuse && target->solver.reuse->forecast;
}

/* These two run the user's code, so they are for a child process. A crash of a whole program is
 * passed on to that process, to be noticed like any other. */
bool target_load(Target *target, Shape shape, Error *error);
bool target_cost(const Target *target, const Input *input, boggle_count *steps, Error *error);

#endif
