/* The search runs in a child, which is simply killed when the time is up: that keeps the deadline
 * even in the middle of a hopeless candidate. It works in shared memory, so that the candidate on
 * which it was stuck, or crashed, is known. */
#include "worst.h"
#include "base/clock.h"
#include "base/files.h"
#include "base/terminal.h"
#include "process/process.h"

#include <fcntl.h>
#include <math.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

typedef struct {
    Candidate candidate;
    volatile size_t started; /* candidates */
    Error error;             /* with which the search gave up */
} Shared;

Input candidate_input(const Candidate *candidate, Shape shape, RuleId rule) {
    Input input = {.rule = rule};
    input_add(&input, case_on(&(boggle_board){shape.rows, shape.cols, (char *)candidate->cells}));
    case_add_word(&input.cases[0], candidate->word);
    return input;
}

/* ---- The child ---- */

typedef struct {
    const Target *target;
    Shape shape;
    Shared *shared;
    int pipe_end; /* for each new best */
    double best;
} Scorer;

static bool score(void *context, Candidate *candidate) {
    Scorer *scorer = context;
    Input input = candidate_input(candidate, scorer->shape, scorer->target->rule);
    scorer->shared->started++;
    bool scored = target_cost(scorer->target, &input, &candidate->steps, &scorer->shared->error);
    input_free(&input);
    /* A shorter word stands in only where it costs several times as much. */
    double value =
        candidate_value(candidate) - (strlen(candidate->word) < scorer->shape.length ? log(4) : 0);
    if (!scored || value <= scorer->best) return scored;
    scorer->best = value;
    return write_all(scorer->pipe_end, candidate, sizeof *candidate);
}

/* The limits hold if the parent is killed. */
static _Noreturn void run_search(Target *target, const WorstOptions *options, Shared *shared,
                                 int pipe_end) {
    const double program_start_steps = 3e5, call_steps = 300;
    rlim_t most_seconds = (rlim_t)options->seconds + 2;
    setpgid(0, 0);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    setrlimit(RLIMIT_CPU, &(struct rlimit){most_seconds, most_seconds});
    set_alarm(options->seconds + 1);
    int nowhere = open("/dev/null", O_RDWR);
    for (int descriptor = STDIN_FILENO; descriptor <= STDERR_FILENO; descriptor++)
        dup2(nowhere, descriptor);
    fcntl(pipe_end, F_SETFD, FD_CLOEXEC);
    Scorer scorer = {target, options->shape, shared, pipe_end, -INFINITY};
    Search search = {.shape = options->shape,
                     .seed = options->seed,
                     .uses_traps = options->uses_traps,
                     .score = score,
                     .context = &scorer,
                     .takes_the_steps = !target_forecasts(target),
                     .overhead = target->is_program ? program_start_steps : call_steps};
    if (target_load(target, options->shape, &shared->error)) anneal(&search, &shared->candidate);
    _exit(EXIT_DONE);
}

/* ---- The parent ---- */

/* Time on one candidate is counted in quiet waits, to which a suspension adds only one. */
typedef struct {
    bool has_best, child_ended;
    size_t waits, most_waits; /* on the latest candidate, and on any before it */
} Watch;

enum { WAIT_MS = 50 };

static Watch watch(const Target *target, const Shared *shared, int pipe_end, double seconds,
                   Candidate *best) {
    Watch seen = {0};
    double start = now_ns(), used = 0;
    for (size_t started = 0; (used = (now_ns() - start) / 1e9) < seconds && !interrupted();) {
        int ready = poll(&(struct pollfd){pipe_end, POLLIN, 0}, 1,
                         (int)fmin(WAIT_MS, ceil(1000 * (seconds - used))));
        if (ready > 0) {
            Candidate next;
            if ((seen.child_ended = !read_all(pipe_end, &next, sizeof next))) break;
            *best = next;
            seen.has_best = true;
        } else {
            progress("%.1f of %g s: %s %s", used, seconds, count_label(best->steps).text,
                     target->unit);
        }
        if (started != shared->started && seen.waits > seen.most_waits)
            seen.most_waits = seen.waits;
        seen.waits = started == shared->started ? seen.waits + (ready == 0) : 0;
        started = shared->started;
    }
    progress_end();
    return seen;
}

/* A candidate that has run far longer than any other is the worst, though it has no count. */
static bool conclude(const Target *target, const Shared *shared, Watch seen, int status,
                     Worst *worst, Error *error) {
    Ending ending = {.cause = WIFSIGNALED(status) ? ENDED_BY_SIGNAL : ENDED_BY_EXIT,
                     .code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status)};
    bool ran_out = !seen.child_ended || (ending.cause == ENDED_BY_SIGNAL && ending.code == SIGALRM);
    worst->seconds = (double)seen.waits * WAIT_MS / 1000;
    worst->crash = ending_label(ending);
    worst->kind = !ran_out                                                  ? WORST_CRASHED
                  : worst->seconds >= 1 && seen.waits > 4 * seen.most_waits ? WORST_UNFINISHED
                                                                            : WORST_COUNTED;
    if (shared->error.text[0]) return fail(error, "%s", shared->error.text);
    if (worst->kind == WORST_COUNTED || shared->started == 0)
        return seen.has_best ||
               fail(error, "%s finished no candidate in the time: try a smaller size",
                    target->name);
    worst->candidate = shared->candidate;
    return true;
}

static Shared *share(Error *error) {
    int file = scratch_file(&(Text){0}, error);
    if (file < 0) return NULL;
    void *memory = ftruncate(file, sizeof(Shared)) != 0
                       ? MAP_FAILED
                       : mmap(NULL, sizeof(Shared), PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
    if (memory == MAP_FAILED) fail_errno(error, "start", "the search");
    close(file);
    return memory == MAP_FAILED ? NULL : memory;
}

bool find_worst(Target *target, const WorstOptions *options, Worst *worst, Error *error) {
    Shared *shared = share(error);
    if (!shared) return false;
    int ends[2], status = 0;
    pid_t child = pipe(ends) == 0 ? fork() : -1;
    if (child < 0) return fail_errno(error, "start", "the search");
    if (child == 0) {
        close(ends[0]);
        run_search(target, options, shared, ends[1]);
    }
    setpgid(child, child);
    close(ends[1]);
    catch_interrupts();
    *worst = (Worst){0};
    Watch seen = watch(target, shared, ends[0], options->seconds, &worst->candidate);
    kill(-child, SIGKILL);
    waitpid(child, &status, 0);
    close(ends[0]);
    bool found = conclude(target, shared, seen, status, worst, error);
    munmap(shared, sizeof *shared);
    return found;
}
