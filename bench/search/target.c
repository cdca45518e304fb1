#include "target.h"
#include "base/files.h"
#include "base/memory.h"
#include "contenders/plugin.h"
#include "contenders/solver_load.h"
#include "contenders/trial.h"
#include "problem/steps.h"
#include "process/platform.h"

#include <fcntl.h>
#include <math.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

static const uint64_t FILE_MEMORY = UINT64_C(1) << 30;

bool target_open_solver(Target *target, RuleId rule, Solver solver, Error *error) {
    *target = (Target){.name = solver.name, .unit = "steps", .rule = rule, .solver = solver};
    if (target_forecasts(target)) return true;
    return solver_make_counting(&target->solver) ||
           fail(error, "%s does not count its steps", solver.name);
}

bool target_open_file(Target *target, RuleId rule, const char *path, Error *error) {
    *target = (Target){.name = path, .unit = "basic blocks", .rule = rule};
    Entry entry = ENTRY_MAIN;
    if (!build_open(&target->build, path, error)) return false;
    if (!target->build.language->is_c_family)
        return fail(error, "%s is %s, and only C and C++ can be built to count their work", path,
                    target->build.language->name);
    if (find_entry(&target->build, &entry, error) != BUILD_DONE) return false;
    target->is_program = entry == ENTRY_MAIN;
    if (target->is_program && !rules[rule]->has_judge)
        return fail(error, "%s has a main; under the %s rule a file defines has_word alone", path,
                    rule_names[rule]);
    return build_plugin(&target->build, entry, true, &target->built, error) == BUILD_DONE;
}

void target_close(Target *target) {
    build_close(&target->build);
    free(target->built);
}

static bool takes(const Target *target, Shape shape, Error *error) {
    char *word = memset(allocate(shape.length + 1, 1), 'A', shape.length);
    Input input = {.rule = target->rule};
    input_add(&input, case_new(shape.rows, shape.cols, 'A'));
    case_add_word(&input.cases[0], word);
    bool fits = trial_fits(&target->solver, &input, SIZE_MAX, error);
    input_free(&input);
    free(word);
    return fits;
}

bool target_load(Target *target, Shape shape, Error *error) {
    if (!target->built) return takes(target, shape, error);
    if (chdir(target->build.folder) != 0) return fail_errno(error, "enter", target->build.folder);
    limit_own_memory(FILE_MEMORY);
    if (target->is_program) return set_stack_size(FILE_MEMORY), true;
    return solver_load(target->rule, target->built, &target->solver, error) &&
           takes(target, shape, error);
}

/* The count comes last, after whatever the program has to say. */
static double read_blocks(int errors) {
    enum { KEPT = 64, BLOCK = 4096 };
    char bytes[KEPT + BLOCK + 1];
    memset(bytes, ' ', KEPT);
    for (ssize_t got = 0; (got = read(errors, bytes + KEPT, BLOCK)) > 0;)
        memmove(bytes, bytes + got, KEPT);
    bytes[KEPT] = '\0';
    return blocks_reported(bytes);
}

/* With no supervisor between, which would double the cost of a short candidate. The program stays
 * in this process's group, and is killed with it. */
static bool run_program(const Target *target, int input, boggle_count *steps, Error *error) {
    int errors[2], status = 0;
    pid_t program = 0;
    if (lseek(input, 0, SEEK_SET) != 0 || pipe(errors) != 0)
        return fail_errno(error, "run", target->name);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, errors[1], STDERR_FILENO);
    int failure = posix_spawn(&program, target->built, &actions, NULL,
                              (char *[]){target->built, NULL}, environ);
    posix_spawn_file_actions_destroy(&actions);
    close(errors[1]);
    double blocks = read_blocks(errors[0]);
    close(errors[0]);
    if (failure) return fail(error, "cannot run %s: %s", target->name, strerror(failure));
    waitpid(program, &status, 0);
    if (WIFSIGNALED(status)) {
        signal(WTERMSIG(status), SIG_DFL);
        raise(WTERMSIG(status));
    }
    if (isnan(blocks))
        return fail(error,
                    "%s gave no count: it must leave stderr alone, and end by return or exit",
                    target->name);
    *steps = (boggle_count){(uint64_t)blocks, 0};
    return true;
}

bool target_cost(const Target *target, const Input *input, boggle_count *steps, Error *error) {
    if (target_forecasts(target)) {
        *steps = steps_on(target->solver.reuse, &input->cases[0].board,
                          boggle_word(&input->cases[0].words, 0));
        return true;
    }
    if (!target->is_program) {
        Trial trial = trial_new(target->solver, input);
        trial_compile(&trial, 0, 1);
        trial_solve(&trial, 0, 1);
        *steps = (boggle_count){trial.steps, 0};
        trial_free(&trial);
        return true;
    }
    Text text = {0};
    input_print(input, &text);
    int file = scratch_file(&text, error);
    text_free(&text);
    bool ran = file >= 0 && run_program(target, file, steps, error);
    if (file >= 0) close(file);
    return ran;
}
