#include "trap_trial.h"

#include "base/label.h"
#include "contenders/contender.h"
#include "contenders/program.h"
#include "contenders/protocol.h"
#include "contenders/shared_input.h"
#include "counting.h"
#include "machine.h"
#include "measurement.h"
#include "plan.h"
#include "problem/input.h"
#include "problem/judge_limits.h"
#include "process/process.h"
#include "runfolder/sample.h"
#include "timing.h"
#include "worker.h"

#include <math.h>

enum {
    SHORTEST = 4, /* letters that every trap takes */
    LONGEST = 7,  /* enough to put the traps in the order that they have with ten */
};

typedef struct {
    double cost, ns;
} Cost;

typedef struct {
    const Measurement *it;
    int file;
    Worker worker;
    bool by_time;
    Cost start_up; /* of a whole program */
    Error *error;
} Trier;

static const Workload *trap_at(size_t index) {
    const Workload *workload = workload_at(RULE_REUSE, index);
    return workload && workload->trap ? workload : NULL;
}

static void add_trap(Input *input, const Workload *trap, size_t length, size_t words) {
    Generator generator =
        generator_new(trap, (Shape){JUDGE_SIDE, JUDGE_SIDE, length, words}, 0, NULL);
    input_add(input, generator_next(&generator));
    generator_free(&generator);
}

static bool ask_worker(Trier *trier, const Input *input, Cost *cost) {
    const Plan *plan = trier->it->plan;
    Request request = {.ask = ASK_OPEN,
                       .timed = {0, input->count, 0, input->count},
                       .seconds = plan->limits.seconds};
    Reply reply = {.status = STATUS_CRASH};
    if (!shared_input_write(trier->file, input, 0, NULL, &request.place, trier->error) ||
        (trier->worker.is_alive && !worker_ask(&trier->worker, request, &reply, trier->error)))
        return false;
    request.ask = ASK_TURN;
    if (reply.status == STATUS_OK && !worker_ask(&trier->worker, request, &reply, trier->error))
        return false;
    if (reply.status == STATUS_OK)
        *cost = (Cost){trier->by_time ? reply.ns : reply.steps, reply.ns};
    return true;
}

static bool ask_program(const Trier *trier, const Input *input, Cost *cost) {
    const Measurement *it = trier->it;
    double start_ns = it->plan->machine.clock.wall_ns(), value = NAN;
    if (trier->by_time) {
        Outcome outcome;
        if (!program_time(it->contender, it->plan->limits, input, &outcome, &value, trier->error))
            return false;
        if (!ended_well(outcome.ending)) value = NAN;
        outcome_free(&outcome);
    } else if (!program_count(it->contender, it->plan->limits, input, &value, trier->error)) {
        return false;
    }
    double ns = it->plan->machine.clock.wall_ns() - start_ns;
    if (!isnan(value))
        *cost = (Cost){fmax(0, value - trier->start_up.cost), fmax(0, ns - trier->start_up.ns)};
    return true;
}

/* Takes the input over. */
static bool cost_of(Trier *trier, Input input, Cost *cost) {
    *cost = (Cost){INFINITY, INFINITY};
    bool sound = is_whole_program(trier->it->contender) ? ask_program(trier, &input, cost)
                                                        : ask_worker(trier, &input, cost);
    input_free(&input);
    return sound;
}

/* A program's time needs a full board to show beside its start-up. */
static size_t words_for(const Trier *trier) {
    return trier->by_time && is_whole_program(trier->it->contender) ? JUDGE_WORDS : 1;
}

static bool cost_of_trap(Trier *trier, size_t index, size_t length, Cost *cost) {
    Input input = {.rule = RULE_REUSE};
    add_trap(&input, trap_at(index), length, words_for(trier));
    return cost_of(trier, input, cost);
}

static bool cost_of_all(Trier *trier, size_t length, Cost *cost) {
    Input input = {.rule = RULE_REUSE};
    for (size_t i = 0; i < MOST_WORKLOADS; i++)
        if (trap_at(i)) add_trap(&input, trap_at(i), length, words_for(trier));
    return cost_of(trier, input, cost);
}

/* The shortest words on which the traps together cost enough to be told apart; 0 if there are none.
 * Each further letter can cost seven times as much, so they grow by one at a time. */
static bool choose_length(Trier *trier, size_t *length) {
    const double enough_steps = 1e6;      /* far more than any search with a cache takes */
    const double enough_program_ns = 1e8; /* less than one board that is too slow for the judge */
    bool is_noisy = words_for(trier) > 1;
    double enough = is_noisy ? fmax(enough_program_ns, 2 * trier->start_up.cost) : enough_steps;
    Cost cost;
    /* What a function does only once must not count against the first trap. */
    if (trier->worker.is_alive && !cost_of_all(trier, SHORTEST, &cost)) return false;
    for (*length = SHORTEST + 1; is_noisy ? *length <= JUDGE_LENGTH : *length < LONGEST;
         ++*length) {
        if (!cost_of_all(trier, *length, &cost)) return false;
        if (cost.cost >= enough) return true;
    }
    if (is_noisy) *length = 0;
    return true;
}

/* Counting a long start-up again for each trap would take too long, so then times are used. */
static bool find_start_up(Trier *trier) {
    const double most_ns = 2e8;
    for (;; trier->by_time = true) {
        Input input = {.rule = RULE_REUSE};
        add_trap(&input, &all_a_workload, 1, 1);
        Cost cost;
        if (!cost_of(trier, input, &cost)) return false;
        if (!trier->by_time && cost.ns > most_ns) continue;
        trier->start_up = cost;
        return true;
    }
}

static bool cost_each_trap(Trier *trier, TrapCosts *costs) {
    size_t length = 0;
    Cost worst = {0, 0}, cost;
    if (!choose_length(trier, &length)) return false;
    for (size_t i = 0; length > 0 && i < MOST_WORKLOADS && isfinite(worst.cost); i++) {
        if (!trap_at(i)) continue;
        if (!cost_of_trap(trier, i, length, &cost)) return false;
        costs->costs[i] = cost.cost;
        if (cost.cost <= worst.cost) continue;
        worst = cost;
        costs->worst = i;
    }
    costs->full_ns = worst.ns / (double)words_for(trier);
    if (worst.cost == 0 || !isfinite(worst.cost)) return true;
    if (!cost_of_trap(trier, costs->worst, length - 1, &cost)) return false;
    costs->full_ns *= pow(worst.cost / fmax(1, cost.cost), (double)(JUDGE_LENGTH - length));
    return true;
}

bool try_traps(const Measurement *it, int file, TrapCosts *costs, Error *error) {
    const Contender *contender = it->contender;
    Trier trier = {.it = it, .file = file, .by_time = !contender->step.text[0], .error = error};
    *costs = (TrapCosts){.worst = 0};
    bool sound = is_whole_program(contender)
                     ? find_start_up(&trier)
                     : worker_start(&trier.worker, it->plan, contender, counting_options(it, true),
                                    file, error);
    sound = sound && cost_each_trap(&trier, costs);
    return worker_stop(&trier.worker, error) && sound;
}
