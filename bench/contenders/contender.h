/* What can be timed: a built-in solver, the same from another build, a user's file, or a
 * command. */
#ifndef CONTENDER_H
#define CONTENDER_H

#include "base/error.h"
#include "base/label.h"
#include "build.h"
#include "problem/input.h"
#include "problem/rule.h"
#include "problem/solver.h"
#include "process/process.h"

#include <stdbool.h>

#if defined(__clang__)
#define OWN_COMPILER "clang " __clang_version__
#elif defined(__GNUC__)
#define OWN_COMPILER "gcc " __VERSION__
#else
#define OWN_COMPILER "unknown"
#endif

/* It owns its strings. */
typedef struct {
    char *name;
    char *worker;   /* the program that runs it in process; NULL if it is a whole program */
    char *solver;   /* the name that the worker knows it by; NULL for a file */
    char *object;   /* of a file that runs in process */
    char *counting; /* what counts a file's steps; NULL if there is nothing */
    char *shell;    /* of a command; NULL for a file, whose build has its command */
    char *newer;    /* for another build's solver: the contender that it is the old version of */
    Build build;    /* of a file */
    Label idea, compiler, flags, commit;
    Label step; /* empty if it does not count */
} Contender;

/* None of these names it. The caller frees the contender, even after a failure. */
Contender contender_of_solver(const Solver *solver);
Contender contender_of_command(const char *shell);
/* `*is_there` is false, which is no failure, if that build has no such solver. */
bool contender_of_build(Contender *contender, RuleId rule, const char *program, const char *solver,
                        bool *is_there, Error *error);
void contender_free(Contender *contender);

static inline bool is_whole_program(const Contender *contender) {
    return !contender->worker;
}

#endif
