#include "worker.h"

#include "base/terminal.h"
#include "base/text.h"
#include "machine.h"
#include "plan.h"
#include "process/ending.h"
#include "runfolder/sample.h"

#include <signal.h>
#include <string.h>

bool was_killed(Ending ending) {
    return ending.cause == ENDED_BY_SIGNAL && (ending.code == SIGKILL || ending.code == SIGTERM ||
                                               ending.code == SIGINT || ending.code == SIGHUP);
}

WorkerOptions worker_options(const Plan *plan, const Contender *contender) {
    return (WorkerOptions){.job = JOB_TIME,
                           .rule = plan->rule,
                           .solver = contender->solver,
                           .object = contender->object,
                           .mib = plan->limits.memory_kib / 1024,
                           .core = plan->limits.core};
}

bool worker_start(Worker *worker, const Plan *plan, const Contender *contender,
                  WorkerOptions options, int file, Error *error) {
    *worker = (Worker){.plan = plan};
    worker->is_alive = plan->machine.start(contender->worker, options, file, &worker->child, error);
    return worker->is_alive;
}

void worker_send(const Worker *worker, Request request) {
    worker->plan->machine.send(&worker->child, &request, sizeof request);
}

static bool end_worker(Worker *worker, Outcome *outcome, Error *error) {
    worker->is_alive = false;
    return worker->plan->machine.end(&worker->child, outcome, error);
}

static bool explain_silence(Worker *worker, Reply *reply, Error *error) {
    Outcome outcome;
    bool sound = end_worker(worker, &outcome, error);
    Ending ending = outcome.ending;
    bool is_out_of_time = ending.cause == ENDED_BY_TIME ||
                          (ending.cause == ENDED_BY_SIGNAL && ending.code == SIGPROF);
    *reply = (Reply){.status = is_out_of_time ? STATUS_TIMEOUT : STATUS_CRASH};
    if (!is_out_of_time) reply->cause = outcome_label(&outcome);
    worker->was_killed = was_killed(ending);
    outcome_free(&outcome);
    return sound && !interrupted();
}

/* Time is counted in quiet waits, to which being suspended adds only one. The lead-in and the timed
 * boards may each use the seconds. */
bool worker_receive(Worker *worker, double seconds, Reply *reply, Error *error) {
    enum { WAIT_MS = 100 }; /* so that Ctrl-C is seen at once */
    Text *output = &worker->child.outcome.output;
    double seconds_left = patience_seconds(seconds);
    while (output->size < sizeof *reply) {
        if (worker->child.has_ended || seconds_left < 0 || interrupted())
            return explain_silence(worker, reply, error);
        if (!worker->plan->machine.wait(&worker->child, WAIT_MS)) seconds_left -= WAIT_MS / 1e3;
    }
    memcpy(reply, output->bytes, sizeof *reply);
    output->size -= sizeof *reply;
    memmove(output->bytes, output->bytes + sizeof *reply, output->size);
    return !interrupted();
}

bool worker_ask(Worker *worker, Request request, Reply *reply, Error *error) {
    worker_send(worker, request);
    return worker_receive(worker, request.seconds, reply, error);
}

bool worker_stop(Worker *worker, Error *error) {
    if (!worker->is_alive) return true;
    Outcome outcome;
    bool sound = end_worker(worker, &outcome, error);
    outcome_free(&outcome);
    return sound;
}
