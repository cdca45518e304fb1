#include "sampling.h"
#include "base/files.h"
#include "observer.h"
#include "problem/reference.h"
#include "problem/verdict.h"
#include "process/platform.h"

#include <inttypes.h>
#include <math.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

bool prepared_input_make(PreparedInput *prepared, Input input, Error *error) {
    Text text = {0};
    input_print(&input, &text);
    *prepared = (PreparedInput){.input = input,
                                .words = input_words(&input),
                                .bytes = text.size,
                                .expected = reference_answers(&input),
                                .file = scratch_file(&text, error)};
    /* The letter keeps a spreadsheet from taking it for a number. */
    snprintf(prepared->fingerprint, sizeof prepared->fingerprint, "h%016" PRIx64,
             hash_bytes(text.bytes, text.size));
    text_free(&text);
    return prepared->file >= 0;
}

void prepared_input_free(PreparedInput *prepared) {
    input_free(&prepared->input);
    free(prepared->expected);
    if (prepared->file >= 0) close(prepared->file);
}

static void record_timing(const PreparedInput *prepared, const Text *output, Sample *sample) {
    Timing timing;
    memcpy(&timing, output->bytes, sizeof timing);
    sample->passes = timing.passes;
    sample->ns_per_word = timing.pass_ns / (double)prepared->words;
    sample->cpu_ns_per_word = timing.pass_cpu_ns / (double)prepared->words;
    sample->setup_ns = timing.setup_ns;
    sample->peak_kib = timing.peak_kib;
    sample->gauge_ns = timing.gauge_ns;
    uint64_t steps = 0;
    if (output->size != sizeof timing + prepared->words + sizeof steps) return;
    memcpy(&steps, output->bytes + sizeof timing + prepared->words, sizeof steps);
    sample->steps = (double)steps;
}

static Status judge_observer(const PreparedInput *prepared, Outcome *outcome, Label *remark) {
    Ending ending = outcome->ending;
    bool late = ending.cause == ENDED_BY_TIME ||
                (ending.cause == ENDED_BY_SIGNAL && ending.code == SIGALRM);
    bool answered = outcome->output.size >= sizeof(Timing) + prepared->words;
    if (late && !answered) return STATUS_TIMEOUT;
    if (!answered || !(late || ended_well(ending))) { /* being late for the count costs only that */
        *remark = outcome_label(outcome);
        return STATUS_CRASH;
    }
    const char *answers = outcome->output.bytes + sizeof(Timing);
    for (size_t i = 0; i < prepared->words; i++)
        if (answers[i] != (char)prepared->expected[i]) {
            *remark = label("word %zu should be %s", i + 1, prepared->expected[i] ? "YES" : "NO");
            return STATUS_WRONG;
        }
    return STATUS_OK;
}

static bool sample_solver(const Contender *contender, const PreparedInput *prepared, Limits limits,
                          Sample *sample, Label *remark, Error *error) {
    Label name = label("%s", contender->solver->name), seconds = label("%.9f", limits.seconds);
    Label mib = label("%.0f", limits.memory_kib / 1024);
    char *command[] = {own_program(), OBSERVER_FLAG, name.text,
                       seconds.text,  mib.text,      sample->round == 1 ? "1" : "0",
                       NULL};
    /* The observer limits itself, apart from reading its input; the supervisor is a backstop. */
    Launch launch = {command, prepared->file, sizeof(Timing) + prepared->words + sizeof(uint64_t),
                     (Limits){.seconds = 6 * limits.seconds + 60, .core = limits.core}, NULL};
    Outcome outcome;
    if (!process_run(&launch, &outcome, error)) return false;
    sample->status = judge_observer(prepared, &outcome, remark);
    if (sample->status == STATUS_OK) record_timing(prepared, &outcome.output, sample);
    outcome_free(&outcome);
    return true;
}

bool time_start_up(const Contender *program, Limits limits, double *ns, Error *error) {
    enum { NOT_EXECUTABLE = 126, NOT_FOUND = 127 }; /* the shell's exit codes */
    char *command[] = {"/bin/sh", "-c", program->command, NULL};
    Text input = {0};
    text_add(&input, "1\nABCDE\nFGHIJ\nKLMNO\nPQRST\nUVWXY\n1\nAB\n");
    Outcome outcome;
    bool ran =
        process_run_on((Launch){command, -1, OUTPUT_SLACK, limits, NULL}, &input, &outcome, error);
    text_free(&input);
    if (!ran) return false;
    Ending ending = outcome.ending;
    *ns = ended_well(ending) ? ending.ns : NAN;
    if (ending.cause == ENDED_BY_EXIT &&
        (ending.code == NOT_EXECUTABLE || ending.code == NOT_FOUND))
        ran = fail(error, "cannot run the program %s: %s", program->name,
                   outcome_label(&outcome).text);
    outcome_free(&outcome);
    return ran;
}

static bool sample_program(const Contender *contender, const PreparedInput *prepared, Limits limits,
                           Sample *sample, Label *remark, Error *error) {
    static const Status statuses[] = {[ACCEPTED] = STATUS_OK,
                                      [WRONG_ANSWER] = STATUS_WRONG,
                                      [TIME_LIMIT] = STATUS_TIMEOUT,
                                      [CRASH] = STATUS_CRASH,
                                      [BAD_OUTPUT] = STATUS_WRONG};
    char *command[] = {"/bin/sh", "-c", contender->command, NULL};
    Launch launch = {command, prepared->file, most_output_for(&prepared->input), limits, NULL};
    Outcome outcome;
    if (!process_run(&launch, &outcome, error)) return false;
    Assessment assessment = assess(&prepared->input, prepared->expected, &outcome, NULL);
    Ending ending = outcome.ending;
    outcome_free(&outcome);
    sample->status = statuses[assessment.verdict];
    if (assessment.verdict != TIME_LIMIT) *remark = assessment.reason;
    if (assessment.verdict != ACCEPTED) return true;
    sample->passes = 1;
    sample->ns_per_word = ending.ns / (double)prepared->words;
    sample->cpu_ns_per_word = ending.cpu_ns / (double)prepared->words;
    sample->peak_kib = ending.peak_kib;
    sample->gauge_ns = gauge_ns();
    return time_start_up(contender, limits, &sample->setup_ns, error);
}

bool take_sample(const Contender *contender, const PreparedInput *prepared, Limits limits,
                 Sample *sample, Label *remark, Error *error) {
    return (contender->solver ? sample_solver : sample_program)(contender, prepared, limits, sample,
                                                                remark, error);
}
