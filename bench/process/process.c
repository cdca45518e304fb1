/* The harness's side of running a command. */
#include "process.h"
#include "base/files.h"
#include "base/memory.h"
#include "base/terminal.h"
#include "platform.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

enum { OUTPUT, ERRORS, SOCKET, CHANNELS };
enum { OURS, THEIRS };
enum { KEPT_ERRORS = 4096, BLOCK = 1 << 16 };

/* Each end is moved clear of the descriptors that it will be copied to. */
static bool open_channel(int ends[2], bool both_ways) {
    int made[2];
    if ((both_ways ? socketpair(AF_UNIX, SOCK_STREAM, 0, made) : pipe(made)) != 0) return false;
    for (size_t i = 0; i < 2; i++) {
        ends[i] = fcntl(made[i], F_DUPFD_CLOEXEC, SUPERVISOR_SOCKET + 1);
        close(made[i]);
    }
    return ends[OURS] >= 0 && ends[THEIRS] >= 0;
}

/* The supervisor gets its own process group, out of reach of signals meant for ours. */
static bool spawn_supervisor(const Launch *launch, int channels[CHANNELS][2], pid_t *supervisor) {
    size_t count = 0;
    while (launch->command[count]) count++;
    char **arguments = allocate(count + 4, sizeof *arguments);
    arguments[0] = "boggle-bench";
    arguments[1] = SUPERVISOR_FLAG;
    arguments[2] = (char *)(launch->folder ? launch->folder : "");
    memcpy(arguments + 3, launch->command, count * sizeof *arguments);

    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, launch->input, STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, channels[OUTPUT][THEIRS], STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, channels[ERRORS][THEIRS], STDERR_FILENO);
    posix_spawn_file_actions_adddup2(&actions, channels[SOCKET][THEIRS], SUPERVISOR_SOCKET);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    int failure =
        posix_spawnp(supervisor, own_program(), &actions, &attributes, arguments, environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    free(arguments);
    errno = failure;
    return failure == 0;
}

static void drain(struct pollfd *channel, Text *text) {
    if (!channel->revents) return;
    ssize_t got = read(channel->fd, text_reserve(text, BLOCK), BLOCK);
    if (got > 0) text->size += (size_t)got;
    if (got == 0 || (got < 0 && errno != EINTR)) channel->fd = -1;
}

/* Java and Go name the error before a long trace, and Python after it. */
static void keep_both_ends(Text *errors) {
    size_t kept = KEPT_ERRORS;
    if (errors->size <= 2 * kept) return;
    memmove(errors->bytes + kept, errors->bytes + errors->size - kept, kept);
    errors->bytes[kept - 1] = '\n';
    errors->size = 2 * kept;
}

/* Reads until the supervisor has reported and the output is used up. False if it never reports. */
static bool collect(const Launch *launch, int channels[CHANNELS][2], Outcome *outcome) {
    struct pollfd open[CHANNELS];
    for (size_t i = 0; i < CHANNELS; i++) open[i] = (struct pollfd){channels[i][OURS], POLLIN, 0};
    bool reported = false;
    while (!interrupted()) {
        int ready = poll(open, CHANNELS, reported ? 0 : 200);
        if (ready == 0 && reported) return true;
        if (ready <= 0) continue;
        drain(&open[OUTPUT], &outcome->output);
        drain(&open[ERRORS], &outcome->errors);
        keep_both_ends(&outcome->errors);
        if (outcome->output.size > launch->most_output) {
            outcome->ending.cause = ENDED_BY_FLOOD;
            return true;
        }
        if (open[SOCKET].revents) {
            if (!read_all(open[SOCKET].fd, &outcome->ending, sizeof outcome->ending)) return false;
            reported = true;
            open[SOCKET].fd = -1;
        }
    }
    return false;
}

static void close_ends(int channels[CHANNELS][2], size_t side) {
    for (size_t i = 0; i < CHANNELS; i++)
        if (channels[i][side] >= 0) close(channels[i][side]);
}

static bool run_once(const Launch *launch, Outcome *outcome, Error *error) {
    int channels[CHANNELS][2] = {{-1, -1}, {-1, -1}, {-1, -1}};
    pid_t supervisor = 0;
    *outcome = (Outcome){0};
    bool started = lseek(launch->input, 0, SEEK_SET) == 0;
    for (size_t i = 0; i < CHANNELS; i++)
        started = started && open_channel(channels[i], i == SOCKET);
    started = started && write_all(channels[SOCKET][OURS], &launch->limits, sizeof(Limits)) &&
              spawn_supervisor(launch, channels, &supervisor);
    if (!started) fail_errno(error, "start", "a child process");
    close_ends(channels, THEIRS);
    bool collected = started && collect(launch, channels, outcome);
    close_ends(channels, OURS);
    while (started && waitpid(supervisor, NULL, 0) < 0 && errno == EINTR) continue;
    if (started && !collected)
        fail(error, "%s", interrupted() ? "interrupted" : "a supervising process was killed");
    if (!collected) outcome_free(outcome);
    return collected;
}

static volatile sig_atomic_t resumed;

static void on_resume(int signal_number) {
    (void)signal_number;
    resumed = 1;
}

/* By the supervisor's clock or by an alarm of the command's own, and not for its use of the CPU. */
static bool clock_ran_out(Ending ending, Limits limits) {
    if (ending.cause == ENDED_BY_SIGNAL) return ending.code == SIGALRM;
    return ending.cause == ENDED_BY_TIME && !used_all_cpu(ending, limits);
}

bool process_run(const Launch *launch, Outcome *outcome, Error *error) {
    struct sigaction action = {.sa_handler = on_resume, .sa_flags = SA_RESTART};
    sigemptyset(&action.sa_mask);
    sigaction(SIGCONT, &action, NULL);
    for (;;) {
        resumed = 0;
        if (!run_once(launch, outcome, error)) return false;
        if (!resumed || !clock_ran_out(outcome->ending, launch->limits)) return true;
        outcome_free(outcome);
    }
}

bool process_run_on(Launch launch, const Text *input, Outcome *outcome, Error *error) {
    launch.input = scratch_file(input, error);
    if (launch.input < 0) return false;
    bool ran = process_run(&launch, outcome, error);
    close(launch.input);
    return ran;
}

void outcome_free(Outcome *outcome) {
    text_free(&outcome->output);
    text_free(&outcome->errors);
}
