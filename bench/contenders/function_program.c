#include "function_program.h"

#include "base/error.h"
#include "base/files.h"
#include "base/text.h"
#include "problem/input.h"
#include "problem/solver.h"
#include "solver_load.h"
#include "trial.h"

#include <fcntl.h>
#include <stdint.h>
#include <stdio.h>
#include <unistd.h>

int function_main(const char *object) {
    Input input = {0};
    Solver solver;
    Error error;
    int output = fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    dup2(STDERR_FILENO, STDOUT_FILENO); /* what the function prints is no answer */
    if (!input_read(&input, RULE_REUSE, "-", &error) ||
        !solver_load(RULE_REUSE, object, &solver, &error) ||
        !trial_fits(&solver, &input, SIZE_MAX, &error)) {
        fprintf(stderr, "%s\n", error.text);
        _exit(FUNCTION_NOT_LOADED);
    }
    Trial trial = trial_new(solver, &input);
    Text answers = {0};
    trial_solve(&trial, 0, input.count);
    input_print_answers(&input, trial.found, &answers);
    /* Not exit: a leak checker in this program must not judge the user's code. */
    _exit(write_all(output, answers.bytes, answers.size) ? EXIT_DONE : EXIT_ERROR);
}
