/* Running a command under limits, with nothing left behind.
 *
 * Between the harness and the command stands a supervisor: this program again, started afresh. It
 * is small, so the command's peak memory is the command's own. It holds one end of a socket, and
 * kills the command's whole family when the other end closes, even if the harness died of `kill
 * -9`. */
#ifndef PROCESS_H
#define PROCESS_H

#include "base/error.h"
#include "base/text.h"
#include "confinement.h"

#include <errno.h>
#include <poll.h>
#include <stdbool.h>
#include <sys/types.h>

#define SUPERVISOR_FLAG "--internal-supervisor"
enum { SUPERVISOR_SOCKET = 3 };

typedef struct {
    double seconds;     /* by the clock */
    double memory_kib;  /* resident, and also the size of the stack; 0 for no limit */
    int core;           /* or ANY_CORE */
    double cpu_seconds; /* of all its threads and children; 0 for no limit */
    bool usual_stack;   /* whatever the memory limit */
    double stack_kib;   /* for a command with no memory limit; 0 for the usual size */
} Limits;

/* A limit on CPU time, as judges set. The clock is a backstop for a program that only waits. */
static inline Limits cpu_limits(double seconds, double memory_kib, int core) {
    return (Limits){
        .seconds = 2 * seconds + 1, .memory_kib = memory_kib, .core = core, .cpu_seconds = seconds};
}

typedef enum {
    ENDED_BY_EXIT,   /* `code` is the exit code */
    ENDED_BY_SIGNAL, /* `code` is the signal */
    ENDED_BY_TIME,
    ENDED_BY_MEMORY,
    ENDED_BY_FLOOD,  /* it printed more than `most_output` */
    ENDED_UNSTARTED, /* `code` is the errno */
} Cause;

typedef struct {
    Cause cause;
    int code;
    double ns, cpu_ns, peak_kib;
    bool was_starved; /* without Linux: the clock ran out, but the machine was busy */
} Ending;

typedef struct {
    char *const *command; /* NULL-ended, and found on PATH */

    size_t most_output;
    Limits limits;
    const char *folder;  /* to run in; NULL for the current one */
    bool takes_requests; /* its stdout is a socket, from which it can read what child_send sends */
    const Confinement *confinement; /* NULL to run with all the user's rights */
} Launch;

typedef struct {
    Ending ending;
    Text output, errors; /* of long errors, only the start and the end are kept */
} Outcome;

/* False, with nothing to free, on a failure of the harness's own or on Ctrl-C. A command
 * whose clock ran out while the harness was suspended (Ctrl-Z) is run again. */
bool process_run(Launch launch, const Text *input, Outcome *outcome, Error *error);
void outcome_free(Outcome *outcome);

/* ---- A command that the harness watches or talks to while it runs ---- */

enum { CHANNELS = 3 }; /* its output, its errors and the supervisor's socket */

typedef struct {
    Outcome outcome; /* so far; the caller may take bytes out of the output */
    bool has_ended;
    /* The rest is for process.c. */
    bool is_lost;
    pid_t supervisor;
    size_t most_output;
    int ends[CHANNELS];
    struct pollfd open[CHANNELS];
} Child;

/* Its standard input is the file `input`, which stays open. */
bool child_start(const Launch *launch, int input, Child *child, Error *error);
bool child_start_on(const Launch *launch, const Text *input, Child *child, Error *error);
/* Collects what it has printed, or else waits this long for more. False if nothing happened. */
bool child_wait(Child *child, int milliseconds);
void child_send(const Child *child, const void *request, size_t size); /* of a few bytes */
/* Kills it if it still runs, which counts as ENDED_BY_TIME. The caller frees the outcome in any
 * case. False if its supervisor was killed, or could not start it for lack of processes. */
bool child_end(Child *child, Outcome *outcome, Error *error);

static inline bool ended_well(Ending ending) {
    return ending.cause == ENDED_BY_EXIT && ending.code == 0;
}

/* The system's limit on processes kept it from starting, which is no fault of the command. */
static inline bool was_refused(Ending ending) {
    return ending.cause == ENDED_UNSTARTED && ending.code == EAGAIN;
}

static inline bool used_all_cpu(Ending ending, Limits limits) {
    return limits.cpu_seconds > 0 && ending.cpu_ns > limits.cpu_seconds * 1e9;
}

#endif
