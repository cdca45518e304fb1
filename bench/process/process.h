/* Running a command under limits, with nothing left behind.
 *
 * Between the harness and the command stands a supervisor: this program again, started afresh. It
 * is small, so the command's peak memory is the command's own. It holds one end of a socket, and
 * kills the command's whole family when the other end closes, even if the harness died of `kill
 * -9`. */
#ifndef PROCESS_H
#define PROCESS_H

#include "base/label.h"
#include "base/text.h"
#include "cores.h"

#define SUPERVISOR_FLAG "--internal-supervisor"
enum { SUPERVISOR_SOCKET = 3 };

typedef struct {
    double seconds;
    double memory_kib; /* resident; 0 for no limit */
    int core;          /* or ANY_CORE */
} Limits;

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
} Ending;

typedef struct {
    char *const *command; /* NULL-ended, and found on PATH */
    int input;            /* a file, read from its start */
    size_t most_output;
    Limits limits;
} Launch;

typedef struct {
    Ending ending;
    Text output, errors; /* only the end of the errors is kept */
} Outcome;

/* False, with nothing to free, on a failure of the harness's own or on Ctrl-C. */
bool process_run(const Launch *launch, Outcome *outcome, Error *error);
/* The same with `input` as a text, in place of the launch's file. */
bool process_run_on(Launch launch, const Text *input, Outcome *outcome, Error *error);
void outcome_free(Outcome *outcome);

static inline bool ended_well(Ending ending) {
    return ending.cause == ENDED_BY_EXIT && ending.code == 0;
}

/* Such as "killed by signal 11 (Segmentation fault)", with the last line of its errors. */
Label outcome_label(Outcome *outcome);

int supervisor_main(char *const *command);

#endif
