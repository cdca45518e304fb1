/* What `worst` attacks, and what a candidate costs it. */
#ifndef TARGET_H
#define TARGET_H

#include "base/error.h"
#include "base/label.h"
#include "boggle.h"
#include "contenders/build.h"
#include "problem/input.h"
#include "problem/solver.h"
#include "process/process.h"

#include <stdbool.h>

/* Until it is loaded it holds no pointer, so that it can be handed to another process. */
typedef struct {
    Label name;  /* of a built-in solver, or a file's path */
    Label built; /* a file's program or shared object, from the build's folder; else "" */
    bool is_program;
    RuleId rule;
    Solver solver; /* set by target_load */
} Target;

/* Builds the file to count its basic blocks. Close the build even on failure. */
bool target_of_file(Target *target, RuleId rule, const char *path, Build *build, Error *error);

static inline const char *target_unit(const Target *target) {
    return target->built.text[0] ? "basic blocks" : "steps";
}

static inline bool target_forecasts(const Target *target) {
    return !target->built.text[0] && target->solver.reuse && target->solver.reuse->forecast;
}

/* These two run the user's code, so they are for a child process in the build's folder. */
bool target_load(Target *target, Shape shape, Error *error);
/* On a failure it sets either the error or, for a whole program, the crash. */
bool target_cost(const Target *target, const Input *input, boggle_count *steps, Ending *crash,
                 Error *error);

#endif
