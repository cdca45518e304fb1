/* The harness's side of running a command. */
#include "process.h"

#include "base/files.h"
#include "base/memory.h"
#include "base/terminal.h"
#include "confinement.h"
#include "platform.h"

#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

extern char **environ;

enum { OUTPUT, ERRORS, SOCKET }; /* the channels */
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

/* As supervisor_main reads them. The caller frees the list. */
static char **supervisor_arguments(const Launch *launch) {
    const Confinement *confinement = launch->confinement;
    char **arguments = NULL;
    size_t count = 0;
    APPEND(arguments, count, "boggle-bench");
    APPEND(arguments, count, SUPERVISOR_FLAG);
    APPEND(arguments, count, (char *)(launch->folder ? launch->folder : ""));
    if (confinement) APPEND(arguments, count, (char *)confinement->folder);
    for (size_t i = 0; confinement && i < confinement->count; i++)
        APPEND(arguments, count, confinement->readable[i]);
    APPEND(arguments, count, "");
    for (char *const *word = launch->command; *word; word++) APPEND(arguments, count, *word);
    APPEND(arguments, count, NULL);
    return arguments;
}

/* The supervisor gets its own process group, out of reach of signals meant for ours. */
static bool spawn_supervisor(const Launch *launch, int input, int channels[CHANNELS][2],
                             pid_t *supervisor) {
    char **arguments = supervisor_arguments(launch);
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, input, STDIN_FILENO);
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

static void close_ends(int channels[CHANNELS][2], size_t side) {
    for (size_t i = 0; i < CHANNELS; i++)
        if (channels[i][side] >= 0) close(channels[i][side]);
}

bool child_start(const Launch *launch, int input, Child *child, Error *error) {
    int channels[CHANNELS][2] = {{-1, -1}, {-1, -1}, {-1, -1}};
    *child = (Child){.most_output = launch->most_output, .outcome.ending.cause = ENDED_BY_TIME};
    bool started = true;
    for (size_t i = 0; i < CHANNELS; i++)
        started = started &&
                  open_channel(channels[i], i == SOCKET || (i == OUTPUT && launch->takes_requests));
    started = started && write_all(channels[SOCKET][OURS], &launch->limits, sizeof(Limits)) &&
              spawn_supervisor(launch, input, channels, &child->supervisor);
    if (!started) fail_errno(error, "start", "a child process");
    close_ends(channels, THEIRS);
    if (!started) close_ends(channels, OURS);
    for (size_t i = 0; i < CHANNELS; i++) {
        child->ends[i] = channels[i][OURS];
        child->open[i] = (struct pollfd){channels[i][OURS], POLLIN, 0};
    }
    return started;
}

bool child_start_on(const Launch *launch, const Text *input, Child *child, Error *error) {
    int file = scratch_file(input, error);
    if (file < 0) return false;
    bool started = child_start(launch, file, child, error);
    close(file);
    return started;
}

bool child_wait(Child *child, int milliseconds) {
    Outcome *outcome = &child->outcome;
    struct pollfd *open = child->open;
    bool has_reported = open[SOCKET].fd < 0;
    int ready = poll(open, CHANNELS, has_reported ? 0 : milliseconds);
    if (ready == 0 && has_reported) child->has_ended = true; /* and its output is used up */
    if (ready <= 0) return child->has_ended;
    drain(&open[OUTPUT], &outcome->output);
    drain(&open[ERRORS], &outcome->errors);
    keep_both_ends(&outcome->errors);
    if (outcome->output.size > child->most_output) {
        shutdown(child->ends[SOCKET], SHUT_WR); /* the supervisor kills it, and says what it used */
        if (!has_reported) read_all(child->ends[SOCKET], &outcome->ending, sizeof outcome->ending);
        open[SOCKET].fd = -1;
        outcome->ending.cause = ENDED_BY_FLOOD;
        child->has_ended = true;
    } else if (open[SOCKET].revents) {
        child->is_lost = !read_all(open[SOCKET].fd, &outcome->ending, sizeof outcome->ending);
        open[SOCKET].fd = -1;
    }
    return true;
}

void child_send(const Child *child, const void *request, size_t size) {
    while (send(child->ends[OUTPUT], request, size, MSG_NOSIGNAL) < 0 && errno == EINTR) continue;
}

bool child_end(Child *child, Outcome *outcome, Error *error) {
    for (size_t i = 0; i < CHANNELS; i++) close(child->ends[i]);
    while (waitpid(child->supervisor, NULL, 0) < 0 && errno == EINTR) continue;
    *outcome = child->outcome;
    errno = outcome->ending.code;
    if (was_refused(outcome->ending)) return fail_errno(error, "start", "a child process");
    return !child->is_lost || fail(error, "a supervising process was killed");
}

static bool run_once(const Launch *launch, const Text *input, Outcome *outcome, Error *error) {
    enum { INTERRUPT_CHECK_MS = 200 };
    Child child;
    *outcome = (Outcome){0};
    if (!child_start_on(launch, input, &child, error)) return false;
    while (!child.has_ended && !interrupted()) child_wait(&child, INTERRUPT_CHECK_MS);
    bool ran = child_end(&child, outcome, error) && (child.has_ended || fail(error, "interrupted"));
    if (!ran) outcome_free(outcome);
    return ran;
}

/* By the supervisor's clock or by an alarm of the command's own, and not for its use of the CPU. */
static bool clock_ran_out(Ending ending, Limits limits) {
    if (ending.cause == ENDED_BY_SIGNAL) return ending.code == SIGALRM;
    return ending.cause == ENDED_BY_TIME && !used_all_cpu(ending, limits);
}

bool process_run(Launch launch, const Text *input, Outcome *outcome, Error *error) {
    for (;;) {
        long resumptions_before = resumptions();
        if (!run_once(&launch, input, outcome, error)) return false;
        if (resumptions() == resumptions_before || !clock_ran_out(outcome->ending, launch.limits))
            return true;
        outcome_free(outcome);
    }
}

void outcome_free(Outcome *outcome) {
    text_free(&outcome->output);
    text_free(&outcome->errors);
}
