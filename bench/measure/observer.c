#include "observer.h"

#include "base/clock.h"
#include "base/embedded.h"
#include "base/error.h"
#include "base/files.h"
#include "base/label.h"
#include "base/text.h"
#include "boggle.h"
#include "contenders/contender.h"
#include "contenders/solver_load.h"
#include "contenders/trial.h"
#include "problem/answers.h"
#include "problem/input.h"
#include "problem/rule.h"
#include "problem/solver.h"
#include "process/cores.h"
#include "process/memory_use.h"
#include "process/platform.h"
#include "timing.h"
#include "workloads/supply.h"

#include <fcntl.h>
#include <inttypes.h>
#include <math.h>
#include <signal.h>
#include <stdbool.h>
#include <stdlib.h>
#include <sys/time.h>
#include <unistd.h>

/* The process dies of SIGPROF after this much more CPU time, which a busy machine does not use up;
 * or of SIGALRM, if the solver only waits. */
static void allow(double seconds) {
    set_timer(ITIMER_PROF, seconds, false);
    set_timer(ITIMER_REAL, 4 * seconds + 0.5, false);
}

static void allow_any_time(void) {
    set_timer(ITIMER_PROF, 0, false);
    set_timer(ITIMER_REAL, 0, false);
}

static void add_answer(uint32_t answer, Text *reply) {
    if (answer <= 1)
        text_append(reply, answer ? " 1" : " 0", 2);
    else
        text_printf(reply, " %" PRIu32, answer);
}

static void add_answers(const Trial *trial, const char *key, Text *reply) {
    text_add(reply, key);
    for (size_t i = 0, count = answer_count(trial->input); i < count; i++)
        add_answer(trial_answer(trial, i), reply);
    text_add(reply, "\n");
}

static void add_right_answers(const Input *input, Text *reply) {
    uint32_t *answers = right_answers(input);
    text_add(reply, "answers");
    for (size_t i = 0, count = answer_count(input); i < count; i++) add_answer(answers[i], reply);
    text_add(reply, "\n");
    free(answers);
}

/* One request, with all that serving it needs. It lasts as long as the process. */
typedef struct {
    Request request;
    Input input, other_input;
    Trial trial, other_trial;
    Clock clock;
    int socket;
    Text reply;
} Observer;

static Work solving(Observer *it) {
    return (Work){trial_solve, &it->trial, it->input.count};
}

/* Keeps one-time work out of every pass and turn. Returns the time of the first call. */
static double set_up(Observer *it) {
    if (it->trial.solver.tabletop)
        reply_add_number(&it->reply, "compile_ns",
                         time_once(&it->clock, (Work){trial_compile, &it->trial, 1}).ns);
    it->other_trial.prepared = it->trial.prepared;
    double first_ns = 0, ns = 0;
    for (int call = 1; call <= SETTLING_CALLS && ns < LONG_PASS_NS; call++) {
        allow(it->request.seconds);
        ns = time_once(&it->clock, (Work){trial_solve, &it->other_trial, 1}).ns;
        if (call == 1) first_ns = ns;
    }
    allow(it->request.seconds);
    return first_ns;
}

static bool can_prepare(const Observer *it) {
    return it->trial.solver.reuse && it->trial.solver.reuse->prepare;
}

static Work preparing(Observer *it) {
    return (Work){trial_prepare, &it->trial, it->input.count};
}

static void time_preparing(Observer *it) {
    double ns = can_prepare(it) ? time_warm(&it->clock, preparing(it), 0).ns : 0;
    reply_add_number(&it->reply, "setup_ns", ns / (double)it->input.count);
}

static void end_first_pass(Observer *it, double ns) {
    if (ns > it->request.seconds * 1e9) raise(SIGALRM); /* it slept, or just beat the timer */
    allow(patience_seconds(it->request.seconds));
    reply_add_number(&it->reply, "peak_kib", own_peak_memory());
    add_answers(&it->trial, "first_answers", &it->reply);
}

static void time_alone(Observer *it) {
    Text *reply = &it->reply;
    double gauge_before = gauge_ns(&it->clock);
    set_up(it);
    Timing timing = time_once(&it->clock, solving(it));
    end_first_pass(it, timing.ns);
    if (timing.ns < LONG_PASS_NS) {
        trial_forget(&it->trial);
        timing = time_warm(&it->clock, solving(it), timing.ns);
    }
    add_answers(&it->trial, "last_answers", reply);
    reply_add_number(reply, "passes", timing.passes);
    reply_add_number(reply, "pass_ns", timing.ns);
    reply_add_number(reply, "pass_cpu_ns", timing.cpu_ns);
    reply_add_number(reply, "pass_wall_ns", timing.wall_ns);
    reply_add_number(reply, "gauge_ns", fmin(gauge_before, gauge_ns(&it->clock)));
    time_preparing(it);
}

/* It stops early only where the whole input would take a large part of the time limit. */
static void pilot(Observer *it) {
    const double most_ns = it->request.seconds * 1e9 / 3;
    size_t boards = it->input.count, done = 0;
    start_counting_memory();
    reply_add_number(&it->reply, "first_call_ns", set_up(it));
    Stopwatch watch = stopwatch_start(&it->clock);
    double ns = 0;
    while (done < boards && !(it->request.may_stop && ns > fmin(LONG_PASS_NS, most_ns) &&
                              ns / (double)done * (double)boards > most_ns)) {
        trial_solve(&it->trial, done, done + 1);
        done++;
        ns = stopwatch_read(&watch).ns;
    }
    reply_add_number(&it->reply, "extra_kib", memory_added());
    it->input.count = done;
    end_first_pass(it, ns);
    reply_add_number(&it->reply, "boards", (double)done);
    reply_add_number(&it->reply, "first_pass_ns", ns);
    if (ns < LONG_PASS_NS) ns = time_warm(&it->clock, solving(it), ns).ns;
    reply_add_number(&it->reply, "pass_ns", ns);
    add_answers(&it->trial, "last_answers", &it->reply);
    reply_add_number(&it->reply, "threads", has_used_threads());
    reply_add_number(&it->reply, "table_bytes", trial_table_bytes(&it->trial));
    time_preparing(it);
}

static void take_turns(Observer *it) {
    set_up(it);
    allow_any_time(); /* the harness keeps the time */
    pin_to_core(it->request.core);
    Work reading = {trial_preload, &it->trial, it->input.count};
    TurnRequest last = serve_turns(it->socket, &it->clock, solving(it), reading);
    /* The share of preparing the boards is timed like the rest, in one more turn. */
    last.pause_ns = 0;
    double ns = can_prepare(it) ? time_turn(&it->clock, preparing(it), reading, last).ns : 0;
    reply_add_number(&it->reply, "setup_ns", ns / (double)last.timed);
    pin_to_core(ANY_CORE);
    reply_add_number(&it->reply, "peak_kib", own_peak_memory());
    add_answers(&it->trial, "last_answers", &it->reply);
}

static void count_steps(Observer *it) {
    set_up(it);
    double forecast = it->request.forecasts ? trial_forecast(&it->trial) : NAN;
    reply_add_number(&it->reply, "steps", forecast);
    for (int pass = 0; isnan(forecast) && pass <= it->request.counts_twice; pass++) {
        /* After this, what it keeps only for the latest board does not look like remembering. */
        if (pass > 0 && it->request.changes_board) trial_solve(&it->other_trial, 0, 1);
        it->trial.steps = 0;
        trial_solve(&it->trial, 0, it->input.count);
        text_printf(&it->reply, "%s %" PRIu64 "\n", pass == 0 ? "steps" : "second_steps",
                    it->trial.steps);
    }
}

static bool choose_solver(Request request, Solver *solver, Error *error) {
    if (request.object) {
        if (request.core != ANY_CORE) pin_to_core(request.core); /* with any thread it starts */
        allow(patience_seconds(request.seconds));                /* its constructors */
        return solver_load(request.rule, request.object, solver, error);
    }
    return (solver_find(request.rule, request.solver, solver) &&
            (request.ask != ASK_COUNT || solver_make_counting(solver))) ||
           fail(error, "this build has no such solver");
}

static void describe(const Solver *solver, Text *reply) {
    reply_add(reply, "version", BOGGLE_VERSION);
    reply_add_number(reply, "latest_protocol", TURNS_PROTOCOL);
    reply_add(reply, "commit", embedded_commit);
    reply_add(reply, "compiler", OWN_COMPILER);
    reply_add(reply, "flags", label("CFLAGS=%s", embedded_cflags).text);
    reply_add(reply, "idea", solver->idea);
    if (solver->step) reply_add(reply, "step", solver->step);
}

/* Returns the status. Unless that is "ok", the error has the cause. */
static const char *serve(Observer *it, Error *error) {
    static void (*const servers[])(Observer *) = {[ASK_TIME] = time_alone,
                                                  [ASK_COUNT] = count_steps,
                                                  [ASK_PILOT] = pilot,
                                                  [ASK_TURNS] = take_turns};
    Request request = it->request;
    Solver solver;
    uint64_t memory = (uint64_t)request.mib << 20;
    if (request.ask != ASK_DESCRIBE && !input_read(&it->input, request.rule, "-", error))
        return "error";
    if (request.ask != ASK_DESCRIBE && input_words(&it->input) == 0) {
        fail(error, "the input has no words");
        return "error";
    }
    if (request.ask == ASK_ANSWERS) {
        add_right_answers(&it->input, &it->reply);
        return "ok";
    }
    if (!choose_solver(request, &solver, error)) return "error";
    if (request.ask == ASK_DESCRIBE) {
        describe(&solver, &it->reply);
        return "ok";
    }
    if (!trial_fits(&solver, &it->input, memory, error)) return "unsupported";
    if (request.boards > 0 && request.boards < it->input.count) it->input.count = request.boards;
    it->trial = trial_new(solver, &it->input);
    it->other_input = another_question(&it->input);
    it->other_trial = trial_new(solver, &it->other_input);
    it->clock = system_clock();
    trial_forget(&it->trial);
    text_reserve(&it->reply, 4 * answer_count(&it->input) + 1024);
    limit_own_memory(memory + (1 << 20)); /* one MiB for malloc's own use */
    servers[request.ask](it);
    return "ok";
}

/* Returns a copy of stdout, which then goes nowhere: a solver may print. */
static int take_output(void) {
    int copy = fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
    return nowhere >= 0 && dup2(nowhere, STDOUT_FILENO) >= 0 ? copy : -1;
}

int observer_main(char *const *words) {
    static Observer it;
    Error error = {""};
    it.socket = take_output();
    if (it.socket < 0 || !request_parse(words, &it.request)) return EXIT_ERROR;
    signal(SIGPROF, SIG_DFL);
    signal(SIGALRM, SIG_DFL);
    reply_add_number(&it.reply, "protocol", it.request.protocol);
    const char *status = serve(&it, &error);
    allow_any_time();
    if (error.text[0]) reply_add(&it.reply, "cause", error.text);
    reply_add(&it.reply, "status", status);
    /* Not exit: a leak checker could not run under the memory limit. */
    _exit(write_all(it.socket, it.reply.bytes, it.reply.size) ? EXIT_DONE : EXIT_ERROR);
}
