/* How the harness talks to a worker, which may be another build of this program.
 *
 * A worker's standard input is the file of shared questions. Its standard output is a socket, on
 * which it reads a Request and writes a Reply, again and again. Their fields all have 64 bits, so
 * that they lie alike under any compiler. */
#ifndef PROTOCOL_H
#define PROTOCOL_H

#include "base/error.h"
#include "base/label.h"
#include "problem/input.h"
#include "process/process.h"
#include "shared_input.h"

#include <stdbool.h>
#include <stdint.h>

/* Change the number whenever this file or the layout in shared_input.c changes. */
#define WORKER_FLAG "--internal-worker-1"

typedef enum {
    JOB_TIME,
    JOB_COUNT,    /* steps and memory */
    JOB_DESCRIBE, /* write a Description, and end */
} Job;

typedef struct {
    Job job;
    RuleId rule;
    const char *solver; /* a built-in one's name, */
    const char *object; /* or else the path of a shared object */
    double mib;
    int core; /* or ANY_CORE */
} WorkerOptions;

typedef struct {
    char flag[sizeof WORKER_FLAG];
    Label problem; /* why it cannot run this solver, or "" */
    Label idea, step, commit, compiler, flags;
} Description;

typedef enum {
    ASK_OPEN,    /* the questions at `place`; the reply's `ns` is for compiling a word list */
    ASK_TURN,    /* answer the lead-in, and then the timed boards */
    ASK_PREPARE, /* the same, but only prepare and release each board */
    ASK_GO_ON,   /* after a pause */
} Ask;

/* So many boards, starting at `next`. After the one before `end` comes `first` again. */
typedef struct {
    uint64_t first, end, next, count;
} Boards;

typedef struct {
    uint64_t ask;
    Place place;
    /* All zeros for none. With only a count of 0, it is one short word on the board `next`. */
    Boards lead_in;
    Boards timed;
    double seconds;  /* of CPU time for either of the two, after which it dies of SIGPROF */
    double pause_ns; /* of CPU time in the timed boards, after which it replies early; or 0 */
} Request;

typedef struct {
    uint64_t status; /* a Status */
    uint64_t is_paused, has_threads;
    uint64_t wrong_board, wrong_answer; /* the first wrong one, and which of its answers that is */
    double lead_in_ns;
    double ns, cpu_ns, wall_ns;                     /* since the turn began or went on */
    double steps, extra_kib, peak_kib, table_bytes; /* for JOB_COUNT */
    Label cause;                                    /* of another status than ok */
} Reply;

/* The time allowed for work that has no exact limit: loading, waiting, or the reference. */
static inline double patience_seconds(double limit) {
    return 3 * limit + 2;
}

/* The caller keeps its time. Its stack may be as large as its memory. */
bool worker_process_start(const char *program, WorkerOptions options, int file, Child *child,
                          Error *error);
/* The description is all zeros unless the program speaks this protocol and loads the solver or says
 * why it cannot. */
bool worker_process_describe(const char *program, WorkerOptions options, Description *description,
                             Ending *ending, Error *error);
/* From the words after WORKER_FLAG. */
bool worker_options_parse(char *const *words, WorkerOptions *options);

#endif
