#include "turns.h"

#include "base/memory.h"
#include "contenders/contender.h"
#include "contenders/protocol.h"
#include "contenders/shared_input.h"
#include "machine.h"
#include "measurement.h"
#include "plan.h"
#include "problem/input.h"
#include "process/cores.h"
#include "process/process.h"
#include "questions.h"
#include "runfolder/sample.h"
#include "timing.h"
#include "worker.h"

#include <math.h>
#include <stdint.h>
#include <stdlib.h>

/* The machine keeps its speed for far longer than a turn, and a process switch costs far less. */
static const double TURN_NS = 2.5e5;
/* A turn's input is read into the cache before the clock starts, so it must fit there. */
static const double TURN_BYTES = 65536;
/* Enough work on other boards for the processor to forget the branches of a small input. */
static const double FORGETTING_NS = 1e6;
/* A longer turn is paused, since the machine keeps its speed for only tens of milliseconds. */
static const double PAUSE_NS = 2.5e7;

/* Over a fixed input. Each needs a long lead-in, however little it takes itself. */
enum { MOST_PASSES = 64 };

/* One contender's progress in its sample. */
typedef struct {
    Measurement *it;
    Worker *worker;
    Request request;         /* of its latest turn */
    double lead_in_board_ns; /* what a board took in its latest lead-in */
    double turn_ns, pass_ns; /* so far */
    bool is_paused;
    Timing total;
    size_t boards; /* timed in the turns that it has finished */
    double gauge_sum_ns, gauge_readings;
} Taker;

typedef struct {
    Taker *takers;
    size_t count;
    double sample_ns;
    double gauge_ns, gauged_at;
    Error *error;
} Turns;

/* As many as take this long and fit in the cache, but at least one. */
static uint64_t boards_for(const Taker *taker, double ns, double board_ns) {
    double fitting = TURN_BYTES / (double)taker->it->questions->board_bytes;
    return (uint64_t)fmax(1, fmin(round(ns / board_ns), fitting));
}

static void move_on(Boards *boards, uint64_t count) {
    uint64_t done = boards->next - boards->first + boards->count;
    boards->next = boards->first + done % (boards->end - boards->first);
    boards->count = count;
}

static bool has_long_boards(const Taker *taker) {
    return taker->it->board_ns >= LONG_BOARD_NS;
}

static size_t boards_into_pass(const Taker *taker) {
    return taker->boards % taker->it->questions->timed_boards;
}

static void plan_turn(Taker *taker) {
    const Measurement *it = taker->it;
    const Questions *questions = it->questions;
    bool starts_pass = questions->is_fixed && boards_into_pass(taker) == 0;
    uint64_t timed = boards_for(taker, TURN_NS, it->board_ns);
    uint64_t lead_in = starts_pass ? boards_for(taker, FORGETTING_NS, taker->lead_in_board_ns)
                                   : (timed + LEAD_IN_PART - 1) / LEAD_IN_PART;
    uint64_t left_of_pass = questions->timed_boards - boards_into_pass(taker);
    if ((questions->is_fixed || it->remembers) && timed > left_of_pass) timed = left_of_pass;
    move_on(&taker->request.lead_in, has_long_boards(taker) ? 0 : lead_in);
    move_on(&taker->request.timed, timed);
    taker->request.ask = ASK_TURN;
    taker->turn_ns = 0;
    if (starts_pass || !questions->is_fixed) taker->pass_ns = 0;
}

/* Code that sleeps passes its time limit without the worker's noticing. */
static bool ask(Taker *taker, Reply *reply, Error *error) {
    Measurement *it = taker->it;
    const Clock *clock = &it->plan->machine.clock;
    double start_ns = clock->wall_ns();
    if (!worker_ask(taker->worker, taker->request, reply, error)) return false;
    it->spent_ns += clock->wall_ns() - start_ns;
    it->was_killed = taker->worker->was_killed;
    it->has_threads |= reply->has_threads != 0;
    if (taker->request.ask == ASK_TURN || taker->request.ask == ASK_GO_ON) {
        taker->pass_ns += reply->ns;
        bool is_late = fmax(taker->pass_ns, reply->lead_in_ns) > it->plan->limits.seconds * 1e9;
        if (is_late && reply->status == STATUS_OK) reply->status = STATUS_TIMEOUT;
        if (isnan(it->sample.first_call_ns)) it->sample.first_call_ns = reply->lead_in_ns;
        if (taker->request.lead_in.count > 0)
            taker->lead_in_board_ns = reply->lead_in_ns / (double)taker->request.lead_in.count;
    }
    set_status(it, reply, first_board_of(it->questions, it->sample.round));
    /* After a failure its memory is in no state to go on with. */
    return is_going(it) || it->sample.status == STATUS_UNSUPPORTED ||
           worker_stop(taker->worker, error);
}

static void read_gauge(Turns *turns, Taker *taker) {
    const double stale_ns = 4e6; /* a reading takes 0.1 ms, which should be a small share */
    const Clock *clock = &taker->it->plan->machine.clock;
    if (clock->wall_ns() - turns->gauged_at > stale_ns) {
        turns->gauge_ns = gauge_ns(clock);
        turns->gauged_at = clock->wall_ns();
    }
    taker->gauge_sum_ns += turns->gauge_ns;
    taker->gauge_readings++;
}

static bool take_turn(Turns *turns, Taker *taker) {
    read_gauge(turns, taker);
    if (taker->is_paused)
        taker->request.ask = ASK_GO_ON;
    else
        plan_turn(taker);
    Reply reply;
    if (!ask(taker, &reply, turns->error)) return false;
    taker->total.ns += reply.ns;
    taker->total.cpu_ns += reply.cpu_ns;
    taker->total.wall_ns += reply.wall_ns;
    taker->turn_ns += reply.ns;
    taker->is_paused = reply.is_paused && is_going(taker->it);
    if (taker->is_paused || !is_going(taker->it)) return true;
    taker->boards += (size_t)taker->request.timed.count;
    taker->it->board_ns = taker->turn_ns / (double)taker->request.timed.count;
    return true;
}

static bool has_questions_left(const Taker *taker) {
    const Measurement *it = taker->it;
    size_t passes = taker->boards / it->questions->timed_boards;
    if (it->remembers) return passes < 1;
    return !it->questions->is_fixed || passes < MOST_PASSES;
}

static bool needs_a_turn(const Turns *turns, const Taker *taker) {
    if (!is_going(taker->it)) return false;
    bool is_within_pass = taker->it->questions->is_fixed && boards_into_pass(taker) > 0;
    bool has_enough =
        taker->total.ns >= turns->sample_ns &&
        has_enough_words(taker->it, taker->boards * taker->it->planned->scenario.shape.count,
                         taker->total.ns);
    return taker->is_paused || is_within_pass || (!has_enough && has_questions_left(taker));
}

/* How far it has come: a sample takes its time, or one board if that is longer. */
static double share_done(const Turns *turns, const Taker *taker) {
    return taker->total.ns / fmax(turns->sample_ns, taker->it->board_ns);
}

/* The one that is furthest behind; NULL when all have their samples. */
static Taker *next_taker(const Turns *turns) {
    Taker *next = NULL;
    for (Taker *taker = turns->takers; taker < turns->takers + turns->count; taker++)
        if (needs_a_turn(turns, taker) &&
            (!next || share_done(turns, taker) < share_done(turns, next)))
            next = taker;
    return next;
}

/* Quick contenders take one more turn in each pause of a slow one, so that they meet as many states
 * of the machine as it does. */
static bool fill_pause(Turns *turns) {
    for (Taker *taker = turns->takers; taker < turns->takers + turns->count; taker++) {
        bool is_quick = !taker->is_paused && taker->it->board_ns < TURN_NS;
        if (is_going(taker->it) && is_quick && has_questions_left(taker) &&
            !take_turn(turns, taker))
            return false;
    }
    return true;
}

/* A worker that has had larger boards keeps a grown heap, which a program for the smaller ones
 * would not have. One whose code remembers might know parts of the new questions. */
static bool provide_worker(Taker *taker, Error *error) {
    const Measurement *it = taker->it;
    Worker *worker = taker->worker;
    Shape shape = it->planned->scenario.shape;
    size_t cells = (size_t)shape.rows * (size_t)shape.cols;
    if ((it->remembers || cells < worker->cells) && !worker_stop(worker, error)) return false;
    if (!worker->is_alive &&
        !worker_start(worker, it->plan, it->contender, worker_options(it->plan, it->contender),
                      it->questions->file, error))
        return false;
    worker->cells = cells;
    return true;
}

/* Opens the scenario, and answers the first boards without timing them. */
static bool warm_up(Taker *taker, Error *error) {
    Measurement *it = taker->it;
    const Questions *questions = it->questions;
    uint64_t timed_end = questions->timed_boards;
    taker->request = (Request){
        .ask = ASK_OPEN,
        .place = questions->shared.place,
        .lead_in = {timed_end, questions->shared.input.count, timed_end, 0},
        .timed = {0, timed_end, first_board_of(questions, it->sample.round), 0},
        .seconds = it->plan->limits.seconds,
        .pause_ns = PAUSE_NS,
    };
    Reply reply;
    if (!provide_worker(taker, error) || !ask(taker, &reply, error)) return false;
    if (is_going(it)) it->sample.compile_ns = reply.ns;
    bool knows_its_speed = it->board_ns > 0;
    taker->request.ask = ASK_TURN;
    for (int i = 0; i < WARM_UP_BOARDS && is_going(it) && !has_long_boards(taker); i++) {
        move_on(&taker->request.lead_in, 1);
        if (!ask(taker, &reply, error)) return false;
        if (!knows_its_speed) it->board_ns = taker->lead_in_board_ns;
    }
    return true;
}

/* The share of preparing the boards is timed apart, in one more turn like the last. */
static bool finish(Taker *taker, Error *error) {
    Measurement *it = taker->it;
    Request *request = &taker->request;
    Reply reply;
    request->ask = ASK_PREPARE;
    request->pause_ns = 0;
    move_on(&request->timed, request->timed.count);
    if (!ask(taker, &reply, error)) return false;
    if (!is_going(it)) return true;
    it->sample.setup_ns = reply.ns / (double)request->timed.count;
    it->sample.gauge_ns = taker->gauge_sum_ns / taker->gauge_readings;
    set_times(it, taker->total, taker->boards);
    return true;
}

static bool run_turns(Turns *turns) {
    Taker *end = turns->takers + turns->count;
    for (Taker *taker = turns->takers; taker < end; taker++)
        if (!warm_up(taker, turns->error)) return false;
    for (Taker *taker = NULL; (taker = next_taker(turns));)
        if (!take_turn(turns, taker) || (taker->is_paused && !fill_pause(turns))) return false;
    for (Taker *taker = turns->takers; taker < end; taker++)
        if (is_going(taker->it) && !finish(taker, turns->error)) return false;
    return true;
}

bool take_turns(Measurement *const *list, size_t count, Worker *workers, Error *error) {
    if (count == 0) return true;
    const Plan *plan = list[0]->plan;
    Turns turns = {.takers = allocate(count, sizeof(Taker)),
                   .count = count,
                   .sample_ns = fmin(LONG_SAMPLE_NS, plan_sample_ns(plan)),
                   .gauged_at = -INFINITY,
                   .error = error};
    for (size_t i = 0; i < count; i++)
        turns.takers[i] =
            (Taker){.it = list[i], .worker = &workers[list[i]->contender - plan->contenders]};
    pin_to_core(plan->limits.core); /* so that the core does not fall asleep between two turns */
    bool sound = run_turns(&turns);
    pin_to_core(ANY_CORE);
    free(turns.takers);
    return sound;
}
