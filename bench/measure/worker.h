/* The harness's side of a worker: starting it, asking it, and telling what became of it. */
#ifndef WORKER_H
#define WORKER_H

#include "base/error.h"
#include "contenders/contender.h"
#include "contenders/protocol.h"
#include "plan.h"
#include "process/process.h"

#include <stdbool.h>
#include <stddef.h>

/* Start from all zeros. */
typedef struct {
    const Plan *plan;
    Child child;
    bool is_alive;
    bool was_killed; /* as below */
    size_t cells;    /* of the last board that it was given */
} Worker;

/* By a signal that comes from outside, and that a fault in the code does not raise. */
bool was_killed(Ending ending);

/* The options for timing the contender on the run's core. */
WorkerOptions worker_options(const Plan *plan, const Contender *contender);

/* Each of these returns false on Ctrl-C, or on a failure of the harness's own. */

/* `file` holds the shared questions. */
bool worker_start(Worker *worker, const Plan *plan, const Contender *contender,
                  WorkerOptions options, int file, Error *error);
void worker_send(const Worker *worker, Request request);
/* Waits for the next reply, to a request that allowed so many seconds. If the worker dies or does
 * not answer, it is stopped, and the reply has the status and the cause. */
bool worker_receive(Worker *worker, double seconds, Reply *reply, Error *error);
bool worker_ask(Worker *worker, Request request, Reply *reply, Error *error); /* both */
bool worker_stop(Worker *worker, Error *error);                               /* if it is alive */

#endif
