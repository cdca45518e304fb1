#include "protocol.h"

#include "base/text.h"
#include "process/cores.h"

#include <stdlib.h>
#include <string.h>

/* The words after WORKER_FLAG. Of the solver and the object, one is empty. */
enum { WORD_JOB, WORD_RULE, WORD_SOLVER, WORD_OBJECT, WORD_MIB, WORD_CORE, WORDS };

typedef struct {
    const char *words[2 + WORDS + 1];
    Label job, rule, mib, core;
} CommandLine;

static Launch launch_of(const char *program, WorkerOptions options, Limits limits,
                        CommandLine *line) {
    *line = (CommandLine){{program, WORKER_FLAG},
                          label("%d", (int)options.job),
                          label("%d", (int)options.rule),
                          label("%.0f", options.mib),
                          label("%d", options.core)};
    const char **words = line->words + 2;
    words[WORD_JOB] = line->job.text;
    words[WORD_RULE] = line->rule.text;
    words[WORD_SOLVER] = options.solver ? options.solver : "";
    words[WORD_OBJECT] = options.object ? options.object : "";
    words[WORD_MIB] = line->mib.text;
    words[WORD_CORE] = line->core.text;
    return (Launch){
        .command = (char *const *)line->words, .most_output = 1 << 16, .limits = limits};
}

bool worker_process_start(const char *program, WorkerOptions options, int file, Child *child,
                          Error *error) {
    const double for_ever = 1e8;
    Limits limits = {.seconds = for_ever, .core = options.core, .stack_kib = 1024 * options.mib};
    CommandLine line;
    Launch launch = launch_of(program, options, limits, &line);
    launch.takes_requests = true;
    return child_start(&launch, file, child, error);
}

bool worker_process_describe(const char *program, WorkerOptions options, Description *description,
                             Ending *ending, Error *error) {
    const double seconds = 3; /* for a file's constructors */
    CommandLine line;
    Outcome outcome;
    options.job = JOB_DESCRIBE;
    Launch launch = launch_of(program, options, cpu_limits(seconds, 0, ANY_CORE), &line);
    if (!process_run(launch, &(Text){0}, &outcome, error)) return false;
    *description = (Description){0};
    if (outcome.output.size == sizeof *description &&
        memcmp(outcome.output.bytes, WORKER_FLAG, sizeof WORKER_FLAG) == 0)
        memcpy(description, outcome.output.bytes, sizeof *description);
    *ending = outcome.ending;
    outcome_free(&outcome);
    return true;
}

bool worker_options_parse(char *const *words, WorkerOptions *options) {
    for (size_t i = 0; i < WORDS; i++)
        if (!words[i]) return false;
    *options = (WorkerOptions){.job = (Job)strtol(words[WORD_JOB], NULL, 10),
                               .rule = (RuleId)strtol(words[WORD_RULE], NULL, 10),
                               .solver = *words[WORD_SOLVER] ? words[WORD_SOLVER] : NULL,
                               .object = *words[WORD_OBJECT] ? words[WORD_OBJECT] : NULL,
                               .mib = strtod(words[WORD_MIB], NULL),
                               .core = (int)strtol(words[WORD_CORE], NULL, 10)};
    return options->rule < RULE_COUNT && (options->solver || options->object);
}
