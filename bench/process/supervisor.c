#include "supervisor.h"

#include "base/clock.h"
#include "base/error.h"
#include "base/files.h"
#include "base/memory.h"
#include "confinement.h"
#include "cores.h"
#include "platform.h"
#include "process.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <signal.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <unistd.h>

static volatile sig_atomic_t told_to_stop;

static void wake(int signal_number) {
    if (signal_number != SIGCHLD) told_to_stop = 1;
}

/* These signals arrive only inside pselect, so that none can slip in before it. */
static void hold_signals(void) {
    static const int held[] = {SIGCHLD, SIGTERM, SIGINT, SIGHUP};
    struct sigaction action = {.sa_handler = wake};
    sigemptyset(&action.sa_mask);
    for (size_t i = 0; i < COUNT_OF(held); i++) {
        sigaddset(&action.sa_mask, held[i]);
        sigaction(held[i], &action, NULL);
    }
    sigprocmask(SIG_SETMASK, &action.sa_mask, NULL);
}

/* For where `watch` cannot see what the command uses. The timer is exact, and the limit is in whole
 * seconds. Both lie a little beyond the mark. The soft limit sends SIGXCPU, which names the cause.
 * The hard one is for a command that ignores that. It sends SIGKILL, which looks like any crash, so
 * it lies far enough beyond for the command's total to show that its time ran out. */
static void have_system_limit_cpu(double seconds) {
    double beyond = 1.05 * seconds + 0.05;
#if !USES_LINUX
    set_timer(ITIMER_PROF, beyond, false);
#endif
    rlim_t soft = (rlim_t)beyond + 2;
    signal(SIGXCPU, SIG_DFL);
    setrlimit(RLIMIT_CPU, &(struct rlimit){soft, 2 * soft});
}

/* The system counts in ticks, so on a busy machine the total may still be below the mark. */
static bool met_system_limit(Ending ending, Limits limits) {
    return limits.cpu_seconds > 0 && ending.cause == ENDED_BY_SIGNAL &&
           (ending.code == SIGPROF || ending.code == SIGXCPU);
}

/* What the command inherits. */
static void prepare_child(Limits limits) {
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, NULL);
    signal(SIGXFSZ, SIG_DFL); /* the harness ignores it */
    setpgid(0, 0);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    if (limits.cpu_seconds > 0) have_system_limit_cpu(limits.cpu_seconds);
    double stack_kib = limits.usual_stack ? 0 : fmax(limits.memory_kib, limits.stack_kib);
    if (stack_kib > 0) set_stack_size((uint64_t)stack_kib << 10);
}

/* Returns 0, or the errno of a command that could not be started. */
static int start(const Launch *launch, pid_t *child) {
    int report[2], failure = 0;
    if (pipe(report) != 0 || fcntl(report[1], F_SETFD, FD_CLOEXEC) != 0) return errno;
    if ((*child = fork()) < 0) return errno;
    if (*child == 0) {
        prepare_child(launch->limits);
        close(report[0]);
        close(SUPERVISOR_SOCKET);
        if ((!*launch->folder || chdir(launch->folder) == 0) &&
            (!launch->confinement || confine_self(launch->confinement)))
            execvp(launch->command[0], launch->command);
        failure = errno;
        write_all(report[1], &failure, sizeof failure);
        _exit(127);
    }
    close(report[1]);
    read_all(report[0], &failure, sizeof failure);
    close(report[0]);
    return failure;
}

static bool used_all_memory(Ending ending, Limits limits) {
    return limits.memory_kib > 0 && ending.peak_kib > limits.memory_kib;
}

/* Leaves the child unreaped, so that its process group cannot be reused before it is killed.
 * Beside a limit on CPU time the clock is for a command that waits, so it stands still while the
 * command is at work: a busy machine cannot use it up. */
static Ending watch(pid_t child, Limits limits, double start_ns) {
    const double check_ns = 50e6;
    bool checks_usage = limits.memory_kib > 0 || limits.cpu_seconds > 0;
    Ending ending = {.cause = ENDED_BY_SIGNAL, .code = SIGKILL};
    sigset_t none;
    sigemptyset(&none);
    for (double next_check_ns = check_ns, at_work_ns = 0;;) {
        siginfo_t ended = {0};
        waitid(P_PID, (id_t)child, &ended, WEXITED | WNOHANG | WNOWAIT);
        ending.ns = now_ns() - start_ns;
        if (ended.si_pid == child) {
            ending.cause = ended.si_code == CLD_EXITED ? ENDED_BY_EXIT : ENDED_BY_SIGNAL;
            ending.code = ended.si_status;
            return ending;
        }
        if (checks_usage && ending.ns >= next_check_ns) {
            Usage usage = descendants_usage(child);
            ending.cpu_ns = usage.cpu_ns;
            ending.peak_kib = fmax(ending.peak_kib, usage.resident_kib);
            if (used_all_cpu(ending, limits) || used_all_memory(ending, limits)) return ending;
            if (usage.is_at_work && limits.cpu_seconds > 0)
                at_work_ns += ending.ns - (next_check_ns - check_ns);
            next_check_ns = ending.ns + check_ns;
        }
        double left = limits.seconds * 1e9 + at_work_ns - ending.ns;
        if (left <= 0) {
            ending.cause = ENDED_BY_TIME;
            return ending;
        }

        double nap = checks_usage ? fmin(left, next_check_ns - ending.ns) : left;
        struct timespec timeout = {(time_t)(nap / 1e9), (long)fmod(nap, 1e9)};
        fd_set socket;
        FD_ZERO(&socket);
        FD_SET(SUPERVISOR_SOCKET, &socket);
        int ready = pselect(SUPERVISOR_SOCKET + 1, &socket, NULL, NULL, &timeout, &none);
        if (ready > 0 || told_to_stop) return ending;
    }
}

/* Does other work take a large part of the core from a process that never waits? */
static bool machine_is_busy(void) {
    const double trial_ns = 2e8;
    double cpu_before = cpu_ns(), start_ns = now_ns();
    while (now_ns() - start_ns < trial_ns) continue;
    return cpu_ns() - cpu_before < (now_ns() - start_ns) / 2;
}

static bool read_launch(char **arguments, Launch *launch, Confinement *confinement) {
    if (!arguments[0]) return false;
    char **paths = arguments + 1;
    size_t count = 0;
    while (paths[count] && *paths[count]) count++;
    if (!paths[count] || !paths[count + 1]) return false;
    *launch = (Launch){.folder = arguments[0], .command = paths + count + 1};
    if (count > 0) {
        *confinement = (Confinement){paths[0], paths + 1, count - 1};
        launch->confinement = confinement;
    }
    return read_all(SUPERVISOR_SOCKET, &launch->limits, sizeof launch->limits);
}

int supervisor_main(char **arguments) {
    Launch launch;
    Confinement confinement;
    if (!read_launch(arguments, &launch, &confinement)) return EXIT_ERROR;
    Limits limits = launch.limits;
    pin_to_core(limits.core);
    adopt_orphans();
    hold_signals();

    pid_t child = -1;
    double start_ns = now_ns();
    int failure = start(&launch, &child);
    Ending ending = failure ? (Ending){.cause = ENDED_UNSTARTED, .code = failure}
                            : watch(child, limits, start_ns);
    if (child > 0) {
        kill(-child, SIGKILL);
        kill(child, SIGKILL);
        waitpid(child, NULL, 0);
    }
    kill_children();
    /* The totals count too: a quick command can pass a limit and end between two checks. */
    ending.cpu_ns = fmax(ending.cpu_ns, used_cpu_ns(RUSAGE_CHILDREN));
    ending.peak_kib = fmax(ending.peak_kib, children_peak_memory());
    ending.was_starved = !USES_LINUX && ending.cause == ENDED_BY_TIME &&
                         !used_all_cpu(ending, limits) && machine_is_busy();
    if (!failure && (used_all_cpu(ending, limits) || met_system_limit(ending, limits)))
        ending.cause = ENDED_BY_TIME;
    if (!failure && used_all_memory(ending, limits)) ending.cause = ENDED_BY_MEMORY;
    return write_all(SUPERVISOR_SOCKET, &ending, sizeof ending) ? EXIT_DONE : EXIT_ERROR;
}
