#include "observer.h"

#include "base/embedded.h"
#include "base/files.h"
#include "base/memory.h"
#include "contenders/contender.h"
#include "contenders/solver_load.h"
#include "contenders/trial.h"
#include "problem/answers.h"
#include "process/platform.h"
#include "timing.h"

#include <fcntl.h>
#include <inttypes.h>
#include <math.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/time.h>
#include <unistd.h>

static const double LONG_PASS_NS = 5e7; /* a pass this long is its own warm-up */

static void set_timer(int which, double seconds) {
    double whole = floor(seconds);
    struct timeval time = {(time_t)whole, (suseconds_t)((seconds - whole) * 1e6)};
    setitimer(which, &(struct itimerval){.it_value = time}, NULL);
}

/* The process dies of SIGPROF after this much more CPU time, which a busy machine does not use up;
 * or of SIGALRM, if the solver only waits. */
static void allow(double seconds) {
    set_timer(ITIMER_PROF, seconds);
    set_timer(ITIMER_REAL, 4 * seconds + 0.5);
}

static void add_answers(const Trial *trial, const char *key, Text *reply) {
    text_add(reply, key);
    for (size_t i = 0, count = answer_count(trial->input); i < count; i++) {
        uint32_t answer = trial_answer(trial, i);
        if (answer <= 1)
            text_append(reply, answer ? " 1" : " 0", 2);
        else
            text_printf(reply, " %" PRIu32, answer);
    }
    text_add(reply, "\n");
}

static void time_trial(Trial *trial, double seconds, Text *reply) {
    Clock clock = system_clock();
    size_t boards = trial->input->count;
    Work solving = {trial_solve, trial, boards};
    double gauge = gauge_ns(&clock);
    if (trial->solver.tabletop)
        reply_add_number(reply, "compile_ns",
                         time_once(&clock, (Work){trial_compile, trial, 1}).ns);
    trial_forget(trial);
    allow(seconds);
    Timing timing = time_once(&clock, solving);
    if (timing.ns > seconds * 1e9) raise(SIGALRM); /* it slept, or was within a tick of the timer */
    allow(3 * seconds + 2);
    reply_add_number(reply, "peak_kib", own_peak_memory());
    add_answers(trial, "first_answers", reply);
    if (timing.ns < LONG_PASS_NS) {
        trial_forget(trial);
        timing = time_warm(&clock, solving, timing.ns);
    }
    add_answers(trial, "last_answers", reply);
    reply_add_number(reply, "passes", timing.passes);
    reply_add_number(reply, "pass_ns", timing.ns);
    reply_add_number(reply, "pass_cpu_ns", timing.cpu_ns);
    reply_add_number(reply, "pass_wall_ns", timing.wall_ns);
    reply_add_number(reply, "gauge_ns", fmin(gauge, gauge_ns(&clock)));
    bool prepares = trial->solver.reuse && trial->solver.reuse->prepare;
    reply_add_number(reply, "setup_ns",
                     prepares ? time_briefly(&clock, (Work){trial_prepare, trial, boards}).ns /
                                    (double)boards
                              : 0);
}

static void count_trial(Trial *trial, double seconds, Text *reply) {
    trial_compile(trial, 0, 1);
    allow(seconds);
    trial_solve(trial, 0, trial->input->count);
    text_printf(reply, "steps %" PRIu64 "\n", trial->steps);
}

static bool choose_solver(Request request, Solver *solver, Error *error) {
    if (request.object) {
        allow(3 * request.seconds + 2); /* its constructors */
        return solver_load(request.rule, request.object, solver, error);
    }
    return (solver_find(request.rule, request.solver, solver) &&
            (request.ask != ASK_COUNT || solver_make_counting(solver))) ||
           fail(error, "this build has no such solver");
}

static void describe(const Solver *solver, Text *reply) {
    reply_add(reply, "version", BOGGLE_VERSION);
    reply_add(reply, "compiler", OWN_COMPILER);
    reply_add(reply, "flags", label("CFLAGS=%s", embedded_cflags).text);
    reply_add(reply, "idea", solver->idea);
    if (solver->step) reply_add(reply, "step", solver->step);
}

/* Returns the status. Unless that is "ok", the error has the cause. */
static const char *serve(Request request, Text *reply, Error *error) {
    static Input input; /* these last as long as the process */
    static Trial trial;
    Solver solver;
    uint64_t memory = (uint64_t)request.mib << 20;
    if (request.ask != ASK_DESCRIBE && !input_read(&input, request.rule, "-", error))
        return "error";
    if (request.ask == ASK_ANSWERS) {
        uint32_t *answers = right_answers(&input);
        text_add(reply, "answers");
        for (size_t i = 0; i < answer_count(&input); i++)
            text_printf(reply, " %" PRIu32, answers[i]);
        text_add(reply, "\n");
        free(answers);
        return "ok";
    }
    if (!choose_solver(request, &solver, error)) return "error";
    if (request.ask == ASK_DESCRIBE) return describe(&solver, reply), "ok";
    if (input_words(&input) == 0) return fail(error, "the input has no words"), "error";
    if (!trial_fits(&solver, &input, memory, error)) return "unsupported";
    trial = trial_new(solver, &input);
    text_reserve(reply, 4 * answer_count(&input) + 1024);
    limit_own_memory(memory + (1 << 20)); /* one MiB for malloc's own use */
    (request.ask == ASK_TIME ? time_trial : count_trial)(&trial, request.seconds, reply);
    return "ok";
}

/* Returns a copy of stdout, which then goes nowhere: a solver may print. */
static int take_output(void) {
    int copy = fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
    return nowhere >= 0 && dup2(nowhere, STDOUT_FILENO) >= 0 ? copy : -1;
}

int observer_main(char *const *words) {
    Request request;
    Text reply = {0};
    Error error = {""};
    int output = take_output();
    if (output < 0 || !request_parse(words, &request)) return EXIT_ERROR;
    signal(SIGPROF, SIG_DFL);
    signal(SIGALRM, SIG_DFL);
    reply_add(&reply, "protocol", PROTOCOL);
    const char *status = serve(request, &reply, &error);
    set_timer(ITIMER_PROF, 0);
    set_timer(ITIMER_REAL, 0);
    if (error.text[0]) reply_add(&reply, "cause", error.text);
    reply_add(&reply, "status", status);
    /* Not exit: a leak checker could not run under the memory limit. */
    _exit(write_all(output, reply.bytes, reply.size) ? EXIT_DONE : EXIT_ERROR);
}
