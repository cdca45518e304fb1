#include "worker_main.h"

#include "base/clock.h"
#include "base/embedded.h"
#include "base/error.h"
#include "base/files.h"
#include "base/label.h"
#include "base/memory.h"
#include "base/terminal.h"
#include "boggle.h"
#include "contenders/contender.h"
#include "contenders/protocol.h"
#include "contenders/shared_input.h"
#include "contenders/solver_load.h"
#include "contenders/trial.h"
#include "problem/input.h"
#include "problem/rule.h"
#include "problem/solver.h"
#include "process/memory_use.h"
#include "process/platform.h"
#include "runfolder/sample.h"
#include "timing.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <signal.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>
#include <unistd.h>

/* The state is global, since the signal that pauses a turn needs it. */
static struct {
    WorkerOptions options;
    int socket, file;
    Clock clock;
    Solver solver;
    Error problem;        /* why there is no solver */
    double loaded_kib;    /* the memory that loading it took */
    uint64_t input_bytes; /* of all that it has opened */
    SharedInput shared;
    Trial trial; /* on the shared input */
    Request request;
    Reply reply;
    Stopwatch watch;
} worker;
static _Thread_local volatile sig_atomic_t may_pause;

/* Not exit: a leak checker could not run under the memory limit. */
static void reply_and_wait(void) {
    if (!write_all(worker.socket, &worker.reply, sizeof worker.reply) ||
        !read_all(worker.socket, &worker.request, sizeof worker.request))
        _exit(EXIT_DONE);
}

static void set_timing(Timing timing) {
    worker.reply.ns = timing.ns;
    worker.reply.cpu_ns = timing.cpu_ns;
    worker.reply.wall_ns = timing.wall_ns;
}

/* Other threads would go on working during a pause, so code that has them is never paused. */
static void pause_here(int signal_number) {
    (void)signal_number;
    if (!may_pause || has_used_threads()) return;
    int solvers_errno = errno;
    set_timing(stopwatch_read(&worker.watch));
    worker.reply.is_paused = true;
    reply_and_wait();
    worker.reply.is_paused = false;
    worker.watch = stopwatch_start(&worker.clock);
    errno = solvers_errno;
}

/* Code that is refused memory throws, or follows the null pointer. Any other crash goes on to end
 * the process, since the handler has been reset. */
static void explain_crash(int signal_number) {
    if (errno != ENOMEM) {
        raise(signal_number);
        return;
    }
    static const Reply reply = {.status = STATUS_CRASH, .cause = {OUT_OF_MEMORY}};
    _exit(write_all(worker.socket, &reply, sizeof reply) ? EXIT_DONE : EXIT_ERROR);
}

typedef void (*Work)(Trial *trial, size_t first, size_t end);

static void work_on(Work work, Boards boards) {
    for (uint64_t next = boards.next, left = boards.count; left > 0; next = boards.first) {
        uint64_t count = left < boards.end - next ? left : boards.end - next;
        work(&worker.trial, (size_t)next, (size_t)(next + count));
        left -= count;
    }
}

static Boards without_repeats(Boards boards) {
    if (boards.count > boards.end - boards.first) boards.count = boards.end - boards.first;
    return boards;
}

static void check_answers(Trial *trial, size_t first, size_t end) {
    if (end > worker.shared.checked_boards || worker.reply.status != STATUS_OK) return;
    size_t wrong = trial_first_wrong(trial, worker.shared.expected, first, end);
    if (wrong == SIZE_MAX) return;
    while (trial->first_answer[first + 1] <= wrong) first++;
    worker.reply.status = STATUS_WRONG;
    worker.reply.wrong_board = first;
    worker.reply.wrong_answer = wrong - trial->first_answer[first];
}

/* The timer of a pause runs only while the solver computes, so it never cuts a sleep short. */
static Timing time_boards(Work work, Boards boards, double pause_ns) {
    work_on(trial_preload, without_repeats(boards));
    set_timer(ITIMER_PROF, worker.request.seconds, false);
    if (pause_ns > 0) set_timer(ITIMER_VIRTUAL, pause_ns / 1e9, true);
    worker.watch = stopwatch_start(&worker.clock);
    may_pause = true;
    work_on(work, boards);
    may_pause = false;
    Timing timing = stopwatch_read(&worker.watch);
    if (pause_ns > 0) set_timer(ITIMER_VIRTUAL, 0, false);
    if (work == trial_solve) work_on(check_answers, without_repeats(boards));
    return timing;
}

/* The end of the board's first word, which is where a trap has its point. Like any other word, it
 * is never freed. */
static double answer_short_word(size_t board) {
    enum { LETTERS = 3 }; /* the least that scores under the tabletop rule */
    const Input *all = &worker.shared.input;
    const char *word =
        boggle_word(&all->cases[rules[all->rule]->has_one_list ? 0 : board].words, 0);
    size_t length = strlen(word);
    Case one = {.board = all->cases[board].board};
    words_add(&one.words, length > LETTERS ? word + length - LETTERS : word);
    Input input = {&one, 1, all->rule};
    void *memory = allocate(trial_size(&input), 1);
    Trial trial = trial_in(memory, worker.solver, &input);
    trial_compile(&trial);
    set_timer(ITIMER_PROF, worker.request.seconds, false);
    Stopwatch watch = stopwatch_start(&worker.clock);
    trial_solve(&trial, 0, 1);
    double ns = stopwatch_read(&watch).ns;
    trial_release(&trial);
    free(memory);
    return ns;
}

static void take_turn(Work work) {
    Request request = worker.request;
    if (request.lead_in.count > 0)
        worker.reply.lead_in_ns = time_boards(work, request.lead_in, 0).ns;
    else if (request.lead_in.end > 0 && work == trial_solve)
        worker.reply.lead_in_ns = answer_short_word((size_t)request.lead_in.next);
    worker.trial.steps = 0;
    set_timing(time_boards(work, request.timed, request.pause_ns));
    if (worker.options.job != JOB_COUNT) return;
    worker.reply.steps = (double)worker.trial.steps;
    worker.reply.extra_kib = worker.loaded_kib + memory_added();
    worker.reply.peak_kib = own_peak_memory();
    worker.reply.table_bytes = trial_table_bytes(&worker.trial);
}

static uint64_t memory_allowed(void) {
    return (uint64_t)worker.options.mib << 20;
}

static void limit_memory(void) {
    const uint64_t mallocs_own = 1 << 20;
    limit_own_memory(memory_allowed() + worker.input_bytes + mallocs_own);
}

/* Earlier questions stay mapped, since a solver may have kept pointers to them. The worker keeps
 * its own tables off the heap: freeing a large block changes how malloc treats later ones. */
static Status open_questions(Error *error) {
    SharedInput *shared = &worker.shared;
    trial_release(&worker.trial);
    worker.trial = (Trial){0};
    limit_own_memory(UINT64_C(1) << 50); /* none, until the size of the input is known */
    if (!shared_input_map(shared, worker.file, worker.request.place, worker.options.rule, error))
        return STATUS_CRASH;
    void *memory = map_zeros(trial_size(&shared->input));
    if (!memory) out_of_memory();
    worker.input_bytes +=
        shared->place.size + shared->input.count * sizeof(Case) + trial_size(&shared->input);
    limit_memory();
    if (!trial_fits(&worker.solver, &shared->input, memory_allowed(), error))
        return STATUS_UNSUPPORTED;
    worker.trial = trial_in(memory, worker.solver, &shared->input);
    if (worker.options.job == JOB_COUNT) {
        trial_preload(&worker.trial, 0, shared->input.count);
        start_counting_memory();
    }
    set_timer(ITIMER_PROF, patience_seconds(worker.request.seconds), false);
    Stopwatch watch = stopwatch_start(&worker.clock);
    trial_compile(&worker.trial);
    worker.reply.ns = worker.solver.tabletop ? stopwatch_read(&watch).ns : NAN;
    return STATUS_OK;
}

static void serve_request(void) {
    const boggle_solver *reuse = worker.solver.reuse;
    Error error = worker.problem;
    worker.reply = (Reply){.status = STATUS_OK};
    errno = 0;
    if (error.text[0])
        worker.reply.status = STATUS_CRASH;
    else if (worker.request.ask == ASK_OPEN)
        worker.reply.status = open_questions(&error);
    else if (!worker.trial.input)
        worker.reply.status = STATUS_UNSUPPORTED;
    else if (worker.request.ask == ASK_TURN)
        take_turn(trial_solve);
    else if (reuse && reuse->prepare)
        take_turn(trial_prepare);
    if (error.text[0]) worker.reply.cause = label("%s", error.text);
    worker.reply.has_threads = has_used_threads();
    set_timer(ITIMER_PROF, 0, false);
}

static void load_solver(void) {
    WorkerOptions options = worker.options;
    if (options.object)
        solver_load(options.rule, options.object, &worker.solver, &worker.problem);
    else if (!solver_find(options.rule, options.solver, &worker.solver))
        fail(&worker.problem, "this build has no such solver");
    else if (options.job == JOB_COUNT && worker.solver.step &&
             !solver_make_counting(&worker.solver))
        fail(&worker.problem, "this solver does not count its steps");
}

static _Noreturn void describe(void) {
    load_solver();
    Description description = {
        WORKER_FLAG,
        label("%s", worker.problem.text),
        label("%s", worker.solver.idea ? worker.solver.idea : ""),
        label("%s", worker.solver.step ? worker.solver.step : ""),
        label("%s", embedded_commit),
        label("%s", OWN_COMPILER),
        label("CFLAGS=%s", embedded_cflags),
    };
    _exit(write_all(worker.socket, &description, sizeof description) ? EXIT_DONE : EXIT_ERROR);
}

/* Returns a copy of the descriptor, which itself then leads nowhere: a solver may read or print. */
static int take_over(int descriptor) {
    int copy = fcntl(descriptor, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    int nowhere = open("/dev/null", O_RDWR | O_CLOEXEC);
    return nowhere >= 0 && dup2(nowhere, descriptor) >= 0 ? copy : -1;
}

int worker_main(char *const *words) {
    worker.file = take_over(STDIN_FILENO);
    worker.socket = take_over(STDOUT_FILENO);
    if (worker.file < 0 || worker.socket < 0 || !worker_options_parse(words, &worker.options))
        return EXIT_ERROR;
    if (worker.options.job == JOB_DESCRIBE) describe();
    signal(SIGPROF, SIG_DFL);
    on_signal(SIGVTALRM, pause_here, SA_RESTART);
    on_signal(SIGABRT, explain_crash, (int)SA_RESETHAND);
    on_signal(SIGSEGV, explain_crash, (int)SA_RESETHAND);
    worker.clock = system_clock(worker.options.core);
    if (!read_all(worker.socket, &worker.request, sizeof worker.request)) return EXIT_DONE;

    bool counts_loading = worker.options.job == JOB_COUNT && worker.options.object;
    limit_memory();
    set_timer(ITIMER_PROF, patience_seconds(worker.request.seconds), false);
    if (counts_loading) start_counting_memory();
    load_solver();
    if (counts_loading) worker.loaded_kib = memory_added();
    for (;;) {
        serve_request();
        reply_and_wait();
    }
}
