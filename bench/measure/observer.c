#include "observer.h"
#include "base/clock.h"
#include "base/files.h"
#include "base/memory.h"
#include "problem/input.h"
#include "process/platform.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MOST_SLICES = 64, LEAST_BATCHES = 7, UNANSWERED = 2 };
static const double SLICE_NS = 1e5;     /* the least that is timed in one piece */
static const double LEAST_NS = 2e6;     /* of batches, in all */
static const double ENOUGH_NS = 12e6;   /* after which no further batch is started */
static const double LONG_PASS_NS = 5e7; /* a pass this long is its own warm-up */

typedef struct {
    const boggle_solver *solver;
    Input input;
    bool *found;
    size_t *first_word; /* of each case, in `found` */
    uint64_t steps;
} Trial;

/* Does something to the cases from `first` up to `end`. */
typedef void (*Work)(Trial *trial, size_t first, size_t end);

static void answer_cases(Trial *trial, size_t first, size_t end) {
    for (size_t i = first; i < end; i++) {
        const Case *one = &trial->input.cases[i];
        boggle_job job = {&one->board, &one->words, trial->found + trial->first_word[i], 0};
        if (!boggle_solver_run(trial->solver, &job)) out_of_memory();
        trial->steps += job.steps;
    }
}

static void prepare_cases(Trial *trial, size_t first, size_t end) {
    for (size_t i = first; i < end; i++) {
        void *prepared = trial->solver->prepare(&trial->input.cases[i].board);
        if (!prepared) out_of_memory();
        trial->solver->release(prepared);
    }
}

static double time_work(Work work, Trial *trial, size_t first, size_t end, size_t passes) {
    double start = now_ns();
    for (size_t i = 0; i < passes; i++) work(trial, first, end);
    return now_ns() - start;
}

/* A batch is many passes over a short input, or one pass over a long one, timed in slices. */
typedef struct {
    size_t passes, slices;
} Batch;

/* Also the warm-up. */
static Batch calibrate(Work work, Trial *trial, double slice_ns) {
    size_t cases = trial->input.count, passes = 1;
    double ns = 0;
    while ((ns = time_work(work, trial, 0, cases, passes)) < slice_ns)
        passes = (size_t)ceil((double)passes * fmin(1.2 * slice_ns / ns, 16));
    double slices = fmin(ns / slice_ns, fmin((double)cases, MOST_SLICES));
    return (Batch){passes, passes > 1 ? 1 : (size_t)slices};
}

/* Whatever else the machine does can only add time, so each slice counts at its fastest. */
static Timing time_batches(Work work, Trial *trial, Batch batch, size_t least_batches,
                           double least_ns) {
    size_t cases = trial->input.count, batches = 0;
    double fastest[MOST_SLICES] = {0}, used = 0, cpu_start = cpu_ns();
    do {
        for (size_t i = 0; i < batch.slices; i++) {
            double ns = time_work(work, trial, cases * i / batch.slices,
                                  cases * (i + 1) / batch.slices, batch.passes);
            fastest[i] = batches == 0 ? ns : fmin(fastest[i], ns);
            used += ns;
        }
        batches++;
    } while (used < ENOUGH_NS && (batches < least_batches || used < least_ns));
    Timing timing = {.passes = (double)(batches * batch.passes)};
    timing.pass_cpu_ns = (cpu_ns() - cpu_start) / timing.passes;
    for (size_t i = 0; i < batch.slices; i++) timing.pass_ns += fastest[i] / (double)batch.passes;
    return timing;
}

double gauge_ns(void) {
    double fastest = INFINITY;
    for (int repeat = 0; repeat < 5; repeat++) {
        double start = now_ns();
        for (int n = 1; n <= 100; n++) {
            char digits[32];
            snprintf(digits, sizeof digits, "%.15g", 1.0 / n);
            if (strtod(digits, NULL) <= 0) return NAN;
        }
        fastest = fmin(fastest, now_ns() - start);
    }
    return fastest;
}

/* Leaves in `answers` what the first and the last pass agree on. */
static Timing observe(Trial *trial, double seconds, uint8_t *answers, size_t words) {
    double slice_ns = fmax(SLICE_NS, 1000 * clock_resolution_ns()), gauge_before = gauge_ns();
    memset(trial->found, UNANSWERED, words);
    set_alarm(seconds);
    Timing timing = time_batches(answer_cases, trial, (Batch){1, 1}, 1, 0);
    set_alarm(3 * seconds + 2);
    memcpy(answers, trial->found, words);
    double peak_kib = own_peak_memory();
    if (timing.pass_ns < LONG_PASS_NS) {
        Batch batch = calibrate(answer_cases, trial, slice_ns);
        memset(trial->found, UNANSWERED, words);
        timing = time_batches(answer_cases, trial, batch, LEAST_BATCHES, LEAST_NS);
        for (size_t i = 0; i < words; i++)
            if (answers[i] != ((const uint8_t *)trial->found)[i]) answers[i] = UNANSWERED;
    }
    timing.peak_kib = peak_kib;
    timing.gauge_ns = fmin(gauge_before, gauge_ns());
    if (trial->solver->prepare) {
        Batch batch = calibrate(prepare_cases, trial, slice_ns);
        timing.setup_ns =
            time_batches(prepare_cases, trial, batch, 1, 0).pass_ns / (double)trial->input.count;
    }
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
    trial.first_word = allocate(trial.input.count, sizeof *trial.first_word);
    for (size_t i = 1; i < trial.input.count; i++)
        trial.first_word[i] = trial.first_word[i - 1] + trial.input.cases[i - 1].words.count;
    limit_own_memory((strtoull(arguments[MIB], NULL, 10) + 1) << 20); /* one for malloc's own use */

    Timing timing = observe(&trial, seconds, answers, words);
    bool written = write_all(STDOUT_FILENO, &timing, sizeof timing) &&
                   write_all(STDOUT_FILENO, answers, words);
    trial.solver = boggle_solver_counting(trial.solver);
    if (written && trial.solver && arguments[COUNT_STEPS][0] == '1') {
        set_alarm(2 * seconds + 1);
        answer_cases(&trial, 0, trial.input.count);
        written = write_all(STDOUT_FILENO, &trial.steps, sizeof trial.steps);
    }
    _exit(written ? EXIT_DONE : EXIT_ERROR); /* a leak checker could not run under the limit */
}
