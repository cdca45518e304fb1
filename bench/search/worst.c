/* The search runs in a supervised child, which is killed when the time is up: that keeps the
 * deadline even in the middle of a hopeless candidate. The child works in shared memory, so that
 * the candidate on which it was stuck, or crashed, is known. */
#include "worst.h"

#include "anneal.h"
#include "base/clock.h"
#include "base/files.h"
#include "base/label.h"
#include "base/terminal.h"
#include "base/text.h"
#include "boggle.h"
#include "process/cores.h"
#include "process/platform.h"
#include "target.h"

#include <fcntl.h>
#include <math.h>
#include <stdatomic.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

/* The child gets this as its standard input, and maps it. */
typedef struct {
    Target target;
    WorstOptions options;
    Candidate current;
    Candidate best[2]; /* written in turn, so that a kill in the middle leaves one of them whole */
    atomic_size_t improvements, started; /* counts of candidates */
    Ending crash;                        /* of a whole program */
    Error error;                         /* with which the search gave up */
} SharedState;

static SharedState *map_state(int file) {
    void *memory = mmap(NULL, sizeof(SharedState), PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    return memory == MAP_FAILED ? NULL : memory;
}

static Candidate *best_so_far(SharedState *state) {
    return &state->best[state->improvements % 2];
}

Input candidate_input(const Candidate *candidate, Shape shape, RuleId rule) {
    Input input = {.rule = rule};
    input_add(&input, case_on(&(boggle_board){shape.rows, shape.cols, (char *)candidate->cells}));
    words_add(&input.cases[0].words, candidate->word);
    return input;
}

/* ---- The child ---- */

/* A shorter word is the result only where it costs four times as much as any of full length. */
static double merit(const Candidate *candidate, Shape shape) {
    return candidate_value(candidate) - (strlen(candidate->word) < shape.length ? log(4) : 0);
}

static bool score(void *context, Candidate *candidate) {
    SharedState *state = context;
    Shape shape = state->options.shape;
    Input input = candidate_input(candidate, shape, state->target.rule);
    state->started++;
    bool scored =
        target_cost(&state->target, &input, &candidate->steps, &state->crash, &state->error);
    input_free(&input);
    if (scored &&
        (!state->improvements || merit(candidate, shape) > merit(best_so_far(state), shape))) {
        state->best[(state->improvements + 1) % 2] = *candidate;
        state->improvements++;
    }
    return scored;
}

int search_main(void) {
    const double program_start_steps = 6e5, call_steps = 300; /* as long as these take */
    SharedState *state = map_state(STDIN_FILENO);
    if (!state) return EXIT_ERROR;
    int nowhere = open("/dev/null", O_RDWR); /* a user's function may read or print */
    for (int descriptor = STDIN_FILENO; descriptor <= STDERR_FILENO; descriptor++)
        dup2(nowhere, descriptor);
    Target *target = &state->target;
    if (!target_load(target, state->options.shape, &state->error)) _exit(EXIT_DONE);
    Annealing annealing = {.shape = state->options.shape,
                           .seed = state->options.seed,
                           .uses_traps = state->options.uses_traps,
                           .score = score,
                           .context = state,
                           .takes_the_steps = !target_forecasts(target),
                           .overhead = target->is_program ? program_start_steps : call_steps};
    anneal(&annealing, &state->current);
    _exit(EXIT_DONE); /* a leak checker could not run under the memory limit */
}

/* ---- The parent ---- */

enum { WAIT_MS = 50 };

/* Returns the seconds for which the last candidate ran, if that was far longer than any other;
 * else 0. Time is counted in waits, to which a suspension (Ctrl-Z) adds only one. */
static double watch(Child *child, SharedState *state, double seconds) {
    enum { LEAST_STUCK_WAITS = 1000 / WAIT_MS, FAR_LONGER = 4 };
    size_t started = 0, waits = 0, most_waits = 0;
    double start = now_ns(), used = 0;
    while (!child->has_ended && !interrupted() && (used = (now_ns() - start) / 1e9) < seconds) {
        progress("%.1f of %g s: %s %s", used, seconds, count_label(best_so_far(state)->steps).text,
                 target_unit(&state->target));
        child_wait(child, (int)fmin(WAIT_MS, ceil(1000 * (seconds - used))));
        if (started != state->started && waits > most_waits) most_waits = waits;
        waits = started == state->started ? waits + 1 : 0;
        started = state->started;
    }
    progress_end();
    bool is_stuck = waits >= LEAST_STUCK_WAITS && waits > FAR_LONGER * most_waits;
    return is_stuck ? (double)(waits * WAIT_MS) / 1000 : 0;
}

static bool conclude(SharedState *state, Ending ending, Worst *worst, Error *error) {
    if (state->error.text[0]) return fail(error, "%s", state->error.text);
    worst->crash = ended_well(state->crash) ? ending : state->crash;
    worst->kind = worst->crash.cause != ENDED_BY_TIME ? WORST_CRASHED
                  : worst->seconds > 0                ? WORST_UNFINISHED
                                                      : WORST_COUNTED;
    worst->candidate = worst->kind == WORST_COUNTED ? *best_so_far(state) : state->current;
    return (worst->kind == WORST_COUNTED ? state->improvements : state->started) > 0 ||
           fail(error, "%s finished no candidate in the time: try a smaller size",
                state->target.name.text);
}

bool find_worst(const Target *target, const WorstOptions *options, const char *folder, Worst *worst,
                Error *error) {
    SharedState first = {.target = *target, .options = *options};
    Launch launch = {.command = (char *[]){own_program(), SEARCH_FLAG, NULL},

                     .limits = {.seconds = options->seconds + 1, .core = ANY_CORE},
                     .folder = folder};
    int file = scratch_file(&(Text){(char *)&first, sizeof first, 0}, error);
    if (file < 0) return false;
    SharedState *state = map_state(file);
    if (!state) {
        fail_errno(error, "map", "a file");
        close(file);
        return false;
    }
    Child child = {0};
    Outcome outcome = {0};
    catch_interrupts();
    bool found = child_start(&launch, file, &child, error);
    if (found) worst->seconds = watch(&child, state, options->seconds);
    found = found && child_end(&child, &outcome, error) &&
            conclude(state, outcome.ending, worst, error);
    outcome_free(&outcome);
    munmap(state, sizeof *state);
    close(file);
    return found;
}
