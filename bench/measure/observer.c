#include "observer.h"
#include "base/files.h"
#include "base/memory.h"
#include "clock.h"
#include "platform.h"
#include "results/statistics.h"
#include "workloads/input.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { BATCHES = 7, UNANSWERED = 2 };
static const double BATCH_NS = 0.4e6;   /* the least that is timed in one piece */
static const double ENOUGH_NS = 12e6;   /* no further batch is started after this */
static const double LONG_PASS_NS = 1e8; /* a pass this long is its own warm-up */

typedef struct {
    const boggle_solver *solver;
    Input input;
    bool *found;
    uint64_t steps;
} Trial;

typedef void (*Pass)(Trial *trial);

static void answer_all(Trial *trial) {
    bool *found = trial->found;
    for (size_t i = 0; i < trial->input.count; i++) {
        const Case *one = &trial->input.cases[i];
        boggle_job job = {&one->board, &one->words, found, 0};
        if (!boggle_solver_run(trial->solver, &job)) out_of_memory();
        trial->steps += job.steps;
        found += one->words.count;
    }
}

static void prepare_all(Trial *trial) {
    for (size_t i = 0; i < trial->input.count; i++) {
        void *prepared = trial->solver->prepare(&trial->input.cases[i].board);
        if (!prepared) out_of_memory();
        trial->solver->release(prepared);
    }
}

static Timing time_batch(Pass pass, Trial *trial, size_t passes) {
    double cpu_start = cpu_ns(), start = now_ns();
    for (size_t i = 0; i < passes; i++) pass(trial);
    double ns = now_ns() - start, cpu = cpu_ns() - cpu_start, count = (double)passes;
    return (Timing){.passes = count, .pass_ns = ns / count, .pass_cpu_ns = cpu / count};
}

/* Finding how many passes fill a batch is also the warm-up. The result is the median batch. */
static Timing time_passes(Pass pass, Trial *trial, size_t most_batches) {
    double batch_ns = fmax(BATCH_NS, 1000 * clock_resolution_ns());
    size_t passes = 1, batches = 0;
    for (double ns = 0; (ns = time_batch(pass, trial, passes).pass_ns) * (double)passes < batch_ns;)
        passes = (size_t)ceil(fmin(1.1 * batch_ns / ns, 16 * (double)passes));
    double wall[BATCHES], cpu[BATCHES];
    for (double start = now_ns();
         batches == 0 || (batches < most_batches && now_ns() - start < ENOUGH_NS);) {
        Timing batch = time_batch(pass, trial, passes);
        wall[batches] = batch.pass_ns;
        cpu[batches++] = batch.pass_cpu_ns;
    }
    return (Timing){.passes = (double)(passes * batches),
                    .pass_ns = median(wall, batches),
                    .pass_cpu_ns = median(cpu, batches)};
}

double gauge_ns(void) {
    double times[5];
    for (size_t i = 0; i < COUNT_OF(times); i++) {
        double start = now_ns();
        for (int n = 1; n <= 200; n++) {
            char digits[32];
            snprintf(digits, sizeof digits, "%.15g", 1.0 / n);
            if (strtod(digits, NULL) <= 0) return NAN;
        }
        times[i] = now_ns() - start;
    }
    return median(times, COUNT_OF(times));
}

/* Leaves in `answers` what the first and the last pass agree on. */
static Timing observe(Trial *trial, double seconds, uint8_t *answers, size_t words) {
    memset(trial->found, UNANSWERED, words);
    set_alarm(seconds);
    Timing timing = time_batch(answer_all, trial, 1);
    set_alarm(3 * seconds + 2);
    memcpy(answers, trial->found, words);
    double peak_kib = own_peak_memory();
    if (timing.pass_ns < LONG_PASS_NS) {
        memset(trial->found, UNANSWERED, words);
        timing = time_passes(answer_all, trial, BATCHES);
        for (size_t i = 0; i < words; i++)
            if (answers[i] != ((const uint8_t *)trial->found)[i]) answers[i] = UNANSWERED;
    }
    timing.peak_kib = peak_kib;
    timing.gauge_ns = gauge_ns();
    if (trial->solver->prepare)
        timing.setup_ns = time_passes(prepare_all, trial, 1).pass_ns / (double)trial->input.count;
    return timing;
}

int observer_main(char *const *arguments) {
    enum { SOLVER, SECONDS, MIB, COUNT_STEPS, ARGUMENTS };
    for (size_t i = 0; i < ARGUMENTS; i++)
        if (!arguments[i]) return EXIT_ERROR;
    Trial trial = {.solver = boggle_solver_find(arguments[SOLVER])};
    double seconds = strtod(arguments[SECONDS], NULL);
    Error error;
    if (!trial.solver || !input_read(&trial.input, "-", &error)) return EXIT_ERROR;
    size_t words = input_words(&trial.input);
    uint8_t *answers = allocate(words, 1);
    trial.found = allocate(words, sizeof *trial.found);
    limit_own_memory((strtoull(arguments[MIB], NULL, 10) + 1) << 20); /* one for malloc's own use */

    Timing timing = observe(&trial, seconds, answers, words);
    bool written = write_all(STDOUT_FILENO, &timing, sizeof timing) &&
                   write_all(STDOUT_FILENO, answers, words);
    trial.solver = boggle_solver_counting(trial.solver);
    if (written && trial.solver && arguments[COUNT_STEPS][0] == '1') {
        set_alarm(2 * seconds + 1);
        answer_all(&trial);
        written = write_all(STDOUT_FILENO, &trial.steps, sizeof trial.steps);
    }
    _exit(written ? EXIT_DONE : EXIT_ERROR); /* a leak checker could not run under the limit */
}
