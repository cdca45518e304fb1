#include "program.h"

#include "base/label.h"
#include "base/text.h"
#include "boggle.h"
#include "build.h"
#include "contender.h"
#include "language.h"
#include "plugin.h"
#include "problem/verdict.h"
#include "process/cores.h"
#include "process/ending.h"

#include "base/clock.h"
#include <math.h>
#include <stddef.h>

static bool run_on(const Contender *program, char *const *command, Limits limits,
                   const Input *input, Outcome *outcome, Error *error) {
    if (!program->shell) limits.memory_kib += 1024 * program->build.language->runtime_mib;
    Launch launch = {.command = command,
                     .most_output = most_output_for(input),
                     .limits = cpu_limits(limits.seconds, limits.memory_kib, limits.core),
                     .folder = program->build.folder};
    Text text = {0};
    input_print(input, &text);
    bool ran = process_run(launch, &text, outcome, error);
    text_free(&text);
    return ran;
}

bool program_time(const Contender *program, Limits limits, const Input *input, Outcome *outcome,
                  double *ns, Error *error) {
    char *shell[] = {"/bin/sh", "-c", program->shell, NULL};
    double idle_before = core_idle_ns(limits.core);
    if (!run_on(program, program->shell ? shell : program->build.command, limits, input, outcome,
                error))
        return false;
    if (outcome->ending.was_starved) {
        outcome_free(outcome);
        return fail(error, "the machine is too busy to time %s", program->name);
    }
    /* It can have slept only while its core was idle. */
    *ns = time_without_waiting(outcome->ending.ns, outcome->ending.cpu_ns,
                               core_idle_ns(limits.core) - idle_before, cpu_tick_ns());
    if (*ns > limits.seconds * 1e9) outcome->ending.cause = ENDED_BY_TIME;
    return true;
}

bool program_time_start_up(const Contender *program, Limits limits, double *ns, Error *error) {
    enum { NOT_EXECUTABLE = 126, NO_SUCH_COMMAND = 127 }; /* the shell's exit codes */
    Case one = case_on(&(boggle_board){5, 5, (char[]){"ABCDEFGHIJKLMNOPQRSTUVWXY"}});
    Outcome outcome;
    words_add(&one.words, "AB");
    bool ran = program_time(program, limits, &(Input){&one, 1, RULE_REUSE}, &outcome, ns, error);
    case_free(&one);
    if (!ran) return false;
    Ending ending = outcome.ending;
    if (!ended_well(ending)) *ns = NAN;
    if (ending.cause == ENDED_UNSTARTED ||
        (program->shell && ending.cause == ENDED_BY_EXIT &&
         (ending.code == NOT_EXECUTABLE || ending.code == NO_SUCH_COMMAND)))
        ran = fail(error, "cannot run the program %s: %s", program->name,
                   outcome_label(&outcome).text);
    outcome_free(&outcome);
    return ran;
}

bool program_count(const Contender *program, Limits limits, const Input *input, double *steps,
                   Error *error) {
    char *command[MOST_RUN_WORDS];
    Outcome outcome;
    counting_command(&program->build, program->counting, command);
    if (!run_on(program, command, limits, input, &outcome, error)) return false;
    *steps = ended_well(outcome.ending) ? steps_reported(text_string(&outcome.errors)) : NAN;
    outcome_free(&outcome);
    return true;
}
