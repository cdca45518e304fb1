/* A sample of a whole program. It gets the input so many times over that start-up is the small part
 * of its time, as a solver in process gets many passes. */
#include "base/memory.h"
#include "contenders/plugin.h"
#include "problem/answers.h"
#include "problem/judge_limits.h"
#include "problem/verdict.h"
#include "sampling.h"
#include "timing.h"

#include <math.h>
#include <stdlib.h>

double program_ns(Ending ending, double idle_ns) {
    return fmin(ending.ns, ending.cpu_ns + idle_ns);
}

static bool run_on(const Contender *program, Limits limits, const Text *input, size_t most_output,
                   Outcome *outcome, double *ns, Error *error) {
    char *shell[] = {"/bin/sh", "-c", program->shell, NULL};
    Launch launch = {.command = program->shell ? shell : program->build.command,
                     .most_output = most_output,
                     .limits = cpu_limits(limits.seconds, limits.memory_kib, limits.core),
                     .folder = program->build.folder};
    double idle_before = core_idle_ns(limits.core);
    if (!process_run_on(launch, input, outcome, error)) return false;
    *ns = program_ns(outcome->ending, core_idle_ns(limits.core) - idle_before);
    if (*ns > limits.seconds * 1e9) outcome->ending.cause = ENDED_BY_TIME;
    return true;
}

bool time_start_up(const Contender *program, Limits limits, double *ns, Error *error) {
    enum { NOT_EXECUTABLE = 126, NOT_FOUND = 127 }; /* the shell's exit codes */
    Text input = {0};
    Outcome outcome;
    text_add(&input, "1\nABCDE\nFGHIJ\nKLMNO\nPQRST\nUVWXY\n1\nAB\n");
    bool ran = run_on(program, limits, &input, OUTPUT_SLACK, &outcome, ns, error);
    text_free(&input);
    if (!ran) return false;
    Ending ending = outcome.ending;
    if (!ended_well(ending)) *ns = NAN;
    if (ending.cause == ENDED_UNSTARTED ||
        (program->shell && ending.cause == ENDED_BY_EXIT &&
         (ending.code == NOT_EXECUTABLE || ending.code == NOT_FOUND)))
        ran = fail(error, "cannot run the program %s: %s", program->name,
                   outcome_label(&outcome).text);
    outcome_free(&outcome);
    return ran;
}

void record_program(Sample *sample, Ending ending, double ns, size_t copies) {
    double words = (double)sample->words * (double)copies;
    sample->passes = (double)copies;
    sample->ns_per_word = ns / words;
    sample->cpu_ns_per_word = ending.cpu_ns / words;
    sample->wall_ns_per_word = ending.ns / words;
    sample->peak_kib = ending.peak_kib;
}

static bool run_copies(Turn *turn, Ending *ending, double *ns, Error *error) {
    static const Status statuses[] = {[ACCEPTED] = STATUS_OK,
                                      [WRONG_ANSWER] = STATUS_WRONG,
                                      [TIME_LIMIT] = STATUS_TIMEOUT,
                                      [CRASH] = STATUS_CRASH,
                                      [BAD_OUTPUT] = STATUS_WRONG};
    const Input *once = &turn->prepared->input;
    Input input = {.count = once->count * turn->copies->count}; /* which borrows the cases */
    input.cases = allocate(input.count, sizeof *input.cases);
    for (size_t i = 0; i < input.count; i++) input.cases[i] = once->cases[i % once->count];
    Text text = {0};
    Outcome outcome;
    input_print(&input, &text);
    bool ran =
        run_on(turn->contender, turn->limits, &text, most_output_for(&input), &outcome, ns, error);
    if (ran) {
        bool *expected =
            answers_as_found(turn->prepared->expected, turn->prepared->words, turn->copies->count);
        if (turn->contender->build.folder)
            build_name_source(&turn->contender->build, &outcome.errors);
        Assessment assessment = assess(&input, expected, &outcome, NULL);
        turn->sample.status = statuses[assessment.verdict];
        turn->remark = assessment.verdict == TIME_LIMIT ? label("%s", "") : assessment.reason;
        *ending = outcome.ending;
        outcome_free(&outcome);
        free(expected);
    }
    text_free(&text);
    free(input.cases);
    return ran;
}

/* How many copies would make start-up a tenth of the time, as far as the limits allow. */
static size_t copies_wanted(const Turn *turn, double ns, double start_up_ns) {
    const double most_bytes = 16e6;
    double count = (double)turn->copies->count;
    double wanted_ns = fmin(10 * start_up_ns, turn->limits.seconds * 1e9 / 2) - start_up_ns;
    double work_ns = fmax(ns - start_up_ns, ns / 8); /* less than that is lost in the noise */
    double wanted = fmin(count * wanted_ns / work_ns, most_bytes / (double)turn->prepared->bytes);
    return wanted_ns > 0 && wanted >= 2 * count ? (size_t)wanted : turn->copies->count;
}

/* A program need not take more than the judge's 50 cases, so a failure on many copies only means
 * fewer: as many as that limit holds, and then one. */
bool sample_program(Turn *turn, Error *error) {
    Copies *copies = turn->copies;
    size_t within_limits = JUDGE_CASES / turn->prepared->input.count;
    double ns = 0, start_up_ns = 0;
    Ending ending;
    if (!time_start_up(turn->contender, turn->limits, &start_up_ns, error)) return false;
    for (size_t next = copies->count ? copies->count : 1, tried = 0; next != tried;) {
        copies->count = tried = next;
        if (!run_copies(turn, &ending, &ns, error)) return false;
        if (turn->sample.status == STATUS_OK) {
            if (!copies->is_settled) next = copies_wanted(turn, ns, start_up_ns);
        } else if (tried > 1) {
            *copies = (Copies){.is_settled = true, .failed_at = tried};
            next = within_limits > 0 && tried > within_limits ? within_limits : 1;
        }
    }
    copies->is_settled = true;
    if (turn->sample.status != STATUS_OK) return true;
    Clock clock = system_clock();
    record_program(&turn->sample, ending, ns, copies->count);
    turn->sample.setup_ns = start_up_ns;
    turn->sample.gauge_ns = gauge_ns(&clock);
    return true;
}

bool count_program(Turn *turn, double seconds, Error *error) {
    char *command[] = {turn->contender->counting, NULL};
    Launch launch = {.command = command,
                     .input = turn->prepared->file,
                     .most_output = most_output_for(&turn->prepared->input),
                     .limits = cpu_limits(seconds, turn->limits.memory_kib, turn->limits.core),
                     .folder = turn->contender->build.folder};
    Outcome outcome;
    if (!process_run(&launch, &outcome, error)) return false;
    if (ended_well(outcome.ending))
        turn->sample.steps = blocks_reported(text_string(&outcome.errors));
    outcome_free(&outcome);
    return true;
}
