/* A sample of a whole program. It gets the input so many times over that start-up is the small part
 * of its time, as a solver in process gets many passes. */
#include "base/memory.h"
#include "contenders/plugin.h"
#include "measurement.h"
#include "problem/answers.h"
#include "problem/judge_limits.h"
#include "problem/verdict.h"
#include "timing.h"

#include <math.h>
#include <stdlib.h>

double program_ns(Ending ending, double idle_ns) {
    return fmin(ending.ns, ending.cpu_ns + idle_ns);
}

static bool run_on(const Contender *program, Limits limits, const Text *input, size_t most_output,
                   Outcome *outcome, double *ns, Error *error) {
    char *shell[] = {"/bin/sh", "-c", program->shell, NULL};
    if (!program->shell) limits.memory_kib += 1024 * program->build.language->runtime_mib;
    Launch launch = {.command = program->shell ? shell : program->build.command,
                     .most_output = most_output,
                     .limits = cpu_limits(limits.seconds, limits.memory_kib, limits.core),
                     .folder = program->build.folder};
    double idle_before = core_idle_ns(limits.core);
    if (!process_run_on(launch, input, outcome, error)) return false;
    if (outcome->ending.was_starved) {
        outcome_free(outcome);
        return fail(error, "the machine is too busy to time %s", program->name);
    }
    *ns = program_ns(outcome->ending, core_idle_ns(limits.core) - idle_before);
    if (*ns > limits.seconds * 1e9) outcome->ending.cause = ENDED_BY_TIME;
    return true;
}

bool time_start_up(const Contender *program, Limits limits, double *ns, Error *error) {
    enum { NOT_EXECUTABLE = 126, NO_SUCH_COMMAND = 127 }; /* the shell's exit codes */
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
         (ending.code == NOT_EXECUTABLE || ending.code == NO_SUCH_COMMAND)))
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

static bool run_copies(Measurement *it, Ending *ending, double *ns, Error *error) {
    static const Status statuses[] = {[ACCEPTED] = STATUS_OK,
                                      [WRONG_ANSWER] = STATUS_WRONG,
                                      [TIME_LIMIT] = STATUS_TIMEOUT,
                                      [CRASH] = STATUS_CRASH,
                                      [BAD_OUTPUT] = STATUS_WRONG};
    const Input *once = &it->scenario->input;
    Input input = {.count = once->count * it->copies.count}; /* which borrows the cases */
    input.cases = allocate(input.count, sizeof *input.cases);
    for (size_t i = 0; i < input.count; i++) input.cases[i] = once->cases[i % once->count];
    Text text = {0};
    Outcome outcome;
    input_print(&input, &text);
    bool ran = run_on(it->contender, it->plan->limits, &text, most_output_for(&input), &outcome, ns,
                      error);
    if (ran) {
        bool *expected =
            answers_as_found(it->scenario->expected, it->sample.words, it->copies.count);
        if (it->contender->build.folder) build_name_source(&it->contender->build, &outcome.errors);
        Assessment assessment = assess(&input, expected, &outcome, NULL);
        it->sample.status = statuses[assessment.verdict];
        it->remark = assessment.verdict == TIME_LIMIT ? label("%s", "") : assessment.reason;
        *ending = outcome.ending;
        outcome_free(&outcome);
        free(expected);
    }
    text_free(&text);
    free(input.cases);
    return ran;
}

/* How many copies would make start-up a tenth of the time, as far as the limits allow. */
static size_t copies_wanted(const Measurement *it, double ns, double start_up_ns) {
    const double most_bytes = 16e6;
    double count = (double)it->copies.count;
    double wanted_ns = fmin(10 * start_up_ns, it->plan->limits.seconds * 1e9 / 2) - start_up_ns;
    double work_ns = fmax(ns - start_up_ns, ns / 8); /* less than that is lost in the noise */
    double wanted = fmin(count * wanted_ns / work_ns, most_bytes / (double)it->scenario->text.size);
    return wanted_ns > 0 && wanted >= 2 * count ? (size_t)wanted : it->copies.count;
}

static bool count_program(Measurement *it, Error *error) {
    double seconds = seconds_to_count(it, it->sample.ns_per_word * (double)it->sample.words);
    if (seconds == 0) return true;
    char *command[] = {it->contender->counting, NULL};
    Launch launch = {.command = command,
                     .input = it->scenario->file,
                     .most_output = most_output_for(&it->scenario->input),
                     .limits =
                         cpu_limits(seconds, it->plan->limits.memory_kib, it->plan->limits.core),
                     .folder = it->contender->build.folder};
    Outcome outcome;
    if (!process_run(&launch, &outcome, error)) return false;
    if (ended_well(outcome.ending))
        it->sample.steps = blocks_reported(text_string(&outcome.errors));
    outcome_free(&outcome);
    return true;
}

/* A program need not take more than the judge's 50 cases, so a failure on many copies only means
 * fewer: as many as that limit holds, and then one. */
bool sample_program(Measurement *it, Error *error) {
    Copies *copies = &it->copies;
    size_t within_limits = JUDGE_CASES / it->scenario->input.count;
    double ns = 0, start_up_ns = 0;
    Ending ending;
    if (!time_start_up(it->contender, it->plan->limits, &start_up_ns, error)) return false;
    for (size_t next = copies->count ? copies->count : 1, tried = 0; next != tried;) {
        copies->count = tried = next;
        if (!run_copies(it, &ending, &ns, error)) return false;
        if (it->sample.status == STATUS_OK) {
            if (!copies->is_settled) next = copies_wanted(it, ns, start_up_ns);
        } else if (tried > 1) {
            *copies = (Copies){.is_settled = true, .failed_at = tried};
            next = within_limits > 0 && tried > within_limits ? within_limits : 1;
        }
    }
    copies->is_settled = true;
    if (it->sample.status != STATUS_OK) return true;
    Clock clock = system_clock();
    record_program(&it->sample, ending, ns, copies->count);
    it->sample.setup_ns = start_up_ns;
    it->sample.gauge_ns = gauge_ns(&clock);
    return it->sample.round > 1 || count_program(it, error);
}
