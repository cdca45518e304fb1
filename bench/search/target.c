#include "target.h"

#include "base/memory.h"
#include "base/text.h"
#include "contenders/language.h"
#include "contenders/plugin.h"
#include "contenders/solver_load.h"
#include "contenders/trial.h"
#include "contenders/user_file.h"
#include "problem/rule.h"
#include "problem/solver.h"
#include "process/cores.h"
#include "process/platform.h"

#include <math.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { FILE_MEMORY = 1 << 30 }; /* in bytes, as `run` and `check` allow by default */

bool target_of_file(Target *target, RuleId rule, const char *path, Build *build, Error *error) {
    *target = (Target){.name = label("%s", path), .rule = rule};
    const Language *language = language_of(path);
    if (language && !language->is_c_family)
        return fail(error, "%s is %s, and only C and C++ can be built to count their work", path,
                    language->name);
    if (build_user_file(build, path, ANY_KIND, error) != BUILD_DONE) return false;
    build->messages.size = 0; /* only warnings */
    target->is_program = build->kind == FILE_PROGRAM;
    if (target->is_program && !rules[rule]->has_judge)
        return fail(error, "%s has a main; under the %s rule a file defines has_word alone", path,
                    rule_names[rule]);
    target->built = label("./" COUNTING_FILE);
    return build_counting(build, error) == BUILD_DONE;
}

static bool takes(const Target *target, Shape shape, Error *error) {
    char *word = memset(allocate(shape.length + 1, 1), 'A', shape.length);
    Input input = {.rule = target->rule};
    input_add(&input, case_new(shape.rows, shape.cols, 'A'));
    words_add(&input.cases[0].words, word);
    bool fits = trial_fits(&target->solver, &input, SIZE_MAX, error);
    input_free(&input);
    free(word);
    return fits;
}

bool target_load(Target *target, Shape shape, Error *error) {
    Solver *solver = &target->solver;
    if (target->is_program) return true;
    if (target->built.text[0]) {
        limit_own_memory(FILE_MEMORY);
        if (!solver_load(target->rule, target->built.text, solver, error)) return false;
    } else if (!solver_find(target->rule, target->name.text, solver) ||
               !(target_forecasts(target) || solver_make_counting(solver))) {
        return fail(error, "%s does not count its steps", target->name.text);
    }
    return takes(target, shape, error);
}

/* The search's own deadline is the only limit on its time. It may print a trace of its work. */
static bool run_program(const Target *target, const Input *input, boggle_count *steps,
                        Ending *crash, Error *error) {
    const double a_week = 7 * 86400;
    Launch launch = {.command = (char *[]){(char *)target->built.text, NULL},
                     .most_output = FILE_MEMORY,
                     .limits = {a_week, FILE_MEMORY >> 10, .core = ANY_CORE}};
    Text text = {0};
    Outcome outcome;
    input_print(input, &text);
    bool ran = process_run(launch, &text, &outcome, error);
    text_free(&text);
    if (!ran) return false;
    double blocks = steps_reported(text_string(&outcome.errors));
    outcome_free(&outcome);
    if (outcome.ending.cause == ENDED_UNSTARTED)
        return fail(error, "cannot run %s: %s", target->name.text, strerror(outcome.ending.code));
    if (outcome.ending.cause != ENDED_BY_EXIT) {
        *crash = outcome.ending;
        return false;
    }
    if (isnan(blocks))
        return fail(error,
                    "%s gave no count: it must leave stderr alone, and end by return or exit",
                    target->name.text);
    *steps = (boggle_count){(uint64_t)blocks, 0};
    return true;
}

bool target_cost(const Target *target, const Input *input, boggle_count *steps, Ending *crash,
                 Error *error) {
    if (target->is_program) return run_program(target, input, steps, crash, error);
    if (target_forecasts(target)) {
        *steps = steps_on(target->solver.reuse, &input->cases[0].board,
                          boggle_word(&input->cases[0].words, 0));
        return true;
    }
    Trial trial = trial_new(target->solver, input);
    trial_compile(&trial);
    trial_solve(&trial, 0, 1);
    *steps = (boggle_count){trial.steps, 0};
    trial_free(&trial);
    return true;
}
