#include "counting.h"

#include "base/label.h"
#include "base/memory.h"
#include "contenders/contender.h"
#include "contenders/shared_input.h"
#include "measurement.h"
#include "plan.h"
#include "problem/input.h"
#include "process/cores.h"
#include "process/process.h"
#include "questions.h"
#include "runfolder/sample.h"
#include "worker.h"

#include <stdlib.h>

double counting_seconds(const Plan *plan) {
    return patience_seconds(plan->limits.seconds);
}

double most_ns_to_count(const Measurement *it) {
    const double share_of_limit = 0.4; /* counting a file's steps takes about five times as long */
    const double first_look_ns = 1e8;  /* shorter passes are enough to show a growth law */
    if (it->plan->is_first_look && it->contender->counting) return first_look_ns;
    return share_of_limit * it->plan->limits.seconds * 1e9;
}

static bool pass_is_quick_enough(const Measurement *it) {
    return it->board_ns * (double)it->pass_boards < most_ns_to_count(it);
}

/* They are in the first round, unless it is a file that would take too long. A quick file's are
 * counted again in the second, since they may depend on chance. */
static bool counts_steps(const Measurement *it) {
    const Contender *contender = it->contender;
    if (!contender->counting) return it->sample.round == 1 && contender->step.text[0];
    if (it->sample.round == 1) return pass_is_quick_enough(it);
    return it->rounds == 1 && it->board_ns * (double)it->pass_boards < LONG_BOARD_NS;
}

WorkerOptions counting_options(const Measurement *it, bool with_steps) {
    WorkerOptions options = worker_options(it->plan, it->contender);
    options.job = JOB_COUNT;
    if (with_steps && it->contender->counting) options.object = it->contender->counting;
    /* Threads on several cores would lose some of each other's steps. */
    if (!it->has_threads) options.core = ANY_CORE;
    return options;
}

/* It warms up as for timing, so that the steps of a set-up are not counted. */
static bool start_count(Measurement *it, Worker *worker, Error *error) {
    const Questions *questions = it->questions;
    if (it->sample.round == 1 && !questions->is_fixed && !pass_is_quick_enough(it))
        it->pass_boards = 1;
    if (it->sample.round > 1 && !counts_steps(it)) return true;
    if (!worker_start(worker, it->plan, it->contender, counting_options(it, counts_steps(it)),
                      questions->file, error))
        return false;
    Request request = {
        .ask = ASK_OPEN, .place = questions->shared.place, .seconds = counting_seconds(it->plan)};
    worker_send(worker, request);
    request.ask = ASK_TURN;
    request.timed = (Boards){0, questions->timed_boards, 0, it->pass_boards};
    request.lead_in =
        (Boards){questions->timed_boards, questions->shared.input.count, questions->timed_boards,
                 it->board_ns < LONG_BOARD_NS ? WARM_UP_BOARDS : 0};
    worker_send(worker, request);
    return true;
}

/* A count that fails leaves the figures unknown, but a wrong answer is wrong in any process. */
static bool finish_count(Measurement *it, Worker *worker, Error *error) {
    Reply reply = {.status = STATUS_OK};
    for (int request = 0; request < 2 && reply.status == STATUS_OK; request++)
        if (!worker_receive(worker, counting_seconds(it->plan), &reply, error)) return false;
    if (reply.status == STATUS_WRONG) set_status(it, &reply, 0);
    if (reply.status != STATUS_OK) return true;
    if (counts_steps(it)) it->sample.steps = reply.steps;
    if (it->sample.round > 1) return true;
    it->extra_kib = reply.extra_kib;
    it->peak_kib = reply.peak_kib;
    it->table_bytes = reply.table_bytes;
    return true;
}

bool count_steps_and_memory(Measurement *const *list, size_t count, Error *error) {
    Worker *workers = allocate(count, sizeof *workers);
    bool sound = true;
    for (size_t i = 0; sound && i < count; i++)
        if (is_going(list[i])) sound = start_count(list[i], &workers[i], error);
    for (size_t i = 0; i < count; i++) {
        if (sound && workers[i].is_alive) sound = finish_count(list[i], &workers[i], error);
        sound = worker_stop(&workers[i], error) && sound;
    }
    free(workers);
    return sound;
}
