#include "program.h"

#include "base/clock.h"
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
#include "process/platform.h"
#include "repeater.h"

#include <math.h>
#include <stddef.h>
#include <string.h>

static bool run_text(const Contender *program, char *const *command, Limits limits,
                     const Text *text, size_t most_output, Outcome *outcome, Error *error) {
    if (!program->shell) limits.memory_kib += 1024 * program->build.language->runtime_mib;
    Launch launch = {.command = command,
                     .most_output = most_output,
                     .limits = cpu_limits(limits.seconds, limits.memory_kib, limits.core),
                     .folder = program->build.folder};
    return process_run(launch, text, outcome, error);
}

static bool run_on(const Contender *program, char *const *command, Limits limits,
                   const Input *input, Outcome *outcome, Error *error) {
    Text text = {0};
    input_print(input, &text);
    bool ran = run_text(program, command, limits, &text, most_output_for(input), outcome, error);
    text_free(&text);
    return ran;
}

static void write_command(const Contender *program, char *command[MOST_RUN_WORDS]) {
    char *shell[MOST_RUN_WORDS] = {"/bin/sh", "-c", program->shell};
    memcpy(command, program->shell ? shell : program->build.command, sizeof shell);
}

bool program_time(const Contender *program, Limits limits, const Input *input, Outcome *outcome,
                  double *ns, Error *error) {
    char *command[MOST_RUN_WORDS];
    write_command(program, command);
    double idle_before = core_idle_ns(limits.core);
    if (!run_on(program, command, limits, input, outcome, error)) return false;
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

bool program_check_start(const Contender *program, Limits limits, Error *error) {
    enum { NOT_EXECUTABLE = 126, NO_SUCH_COMMAND = 127 }; /* the shell's exit codes */
    Case one = case_on(&(boggle_board){5, 5, (char[]){"ABCDEFGHIJKLMNOPQRSTUVWXY"}});
    Outcome outcome;
    double ns = 0;
    words_add(&one.words, "AB");
    bool ran = program_time(program, limits, &(Input){&one, 1, RULE_REUSE}, &outcome, &ns, error);
    case_free(&one);
    if (!ran) return false;
    Ending ending = outcome.ending;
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
    /* Otherwise the order of a Python set, and so the steps, would change from run to run. */
    char *command[2 + MOST_RUN_WORDS] = {"env", "PYTHONHASHSEED=0"};
    Outcome outcome;
    counting_command(&program->build, program->counting, command + 2);
    if (!run_on(program, command, limits, input, &outcome, error)) return false;
    *steps = ended_well(outcome.ending) ? steps_reported(text_string(&outcome.errors)) : NAN;
    outcome_free(&outcome);
    return true;
}

/* By the wall clock, unless others had the core for a good part of the time. */
static ProgramTimes mean_times(RepeatTotals totals, double idle_ns) {
    const double usual_share =
        0.9; /* the system's own work between the runs takes less than the rest */
    double wall = totals.wall_ns[0] + totals.wall_ns[1];
    double cpu = totals.cpu_ns[0] + totals.cpu_ns[1] + totals.own_cpu_ns;
    bool has_waited = time_without_waiting(wall, cpu, idle_ns, cpu_tick_ns()) < usual_share * wall;
    const double *ns = has_waited ? totals.cpu_ns : totals.wall_ns;
    return (ProgramTimes){totals.runs, ns[0] / totals.runs, (ns[1] - ns[0]) / totals.runs,
                          (totals.cpu_ns[1] - totals.cpu_ns[0]) / totals.runs,
                          (totals.wall_ns[1] - totals.wall_ns[0]) / totals.runs};
}

bool program_repeat(const Contender *program, Limits limits, const Input *short_input,
                    const Input *long_input, double ns, ProgramTimes *times, Error *error) {
    char *command[2 + MOST_RUN_WORDS] = {own_program(), REPEATER_FLAG};
    write_command(program, command + 2);
    RepeatRequest request = {.ns = ns};
    Text text = {0};
    text_append(&text, &request, sizeof request);
    input_print(short_input, &text);
    request.sizes[0] = text.size - sizeof request;
    input_print(long_input, &text);
    request.sizes[1] = text.size - sizeof request - request.sizes[0];
    memcpy(text.bytes, &request, sizeof request);
    limits.seconds += ns / 1e9;
    Outcome outcome;
    RepeatTotals totals;
    double idle_before = core_idle_ns(limits.core);
    bool ran = run_text(program, command, limits, &text, sizeof totals, &outcome, error);
    double idle_ns = core_idle_ns(limits.core) - idle_before;
    text_free(&text);
    if (!ran) return false;
    *times = (ProgramTimes){0};
    if (ended_well(outcome.ending) && outcome.output.size == sizeof totals) {
        memcpy(&totals, outcome.output.bytes, sizeof totals);
        *times = mean_times(totals, idle_ns);
    }
    outcome_free(&outcome);
    return true;
}
