#include "turn_plan.h"

#include "base/memory.h"
#include "timing.h"

#include <math.h>
#include <stdint.h>
#include <stdlib.h>

/* The machine keeps its speed for far longer than this, and a process switch costs far less. */
static const double TURN_NS = 2.5e5;
/* A turn's input is read into the cache before the clock starts, so it must fit there. */
static const double TURN_BYTES = 65536;
/* Enough untimed work to bring back the code and the tables that other processes evicted. */
static const double LEAD_IN_NS = 1e5;
/* Beside a board that takes longer than this, a cold start is small and a lead-in is dear. */
static const double MOST_UNTIMED_NS = 4e6;
/* The timer that cuts a long board ticks no faster. */
static const double TIMER_TICK_NS = 4e6;

/* A small run can afford longer samples, in which rarer costs are met. */
double sample_ns_among(size_t measurements) {
    const double round_ns = 8e8, least_turns = 10, most_turns = 64;
    return TURN_NS * fmin(most_turns, fmax(least_turns, round_ns / TURN_NS / (double)measurements));
}

TurnPlan plan_turns(Pace pace, double sample_ns, Supply supply) {
    /* The share of a turn that one board fills, by its time or by its size. */
    double share = fmax(pace.board_ns / TURN_NS, supply.board_bytes / TURN_BYTES);
    double turns = sample_ns / TURN_NS, timed = ceil(turns / share), all = (double)supply.boards;
    if (!supply.are_alike) timed = all * ceil(timed / all);
    if (pace.remembers) timed = fmin(timed, all);
    turns = ceil(fmin(timed * share, turns));
    TurnPlan plan = {.timed = (size_t)timed, .turns = (size_t)fmin(timed, turns)};
    plan.lead_in = (size_t)fmin(ceil(LEAD_IN_NS / pace.board_ns), MOST_UNTIMED_NS / pace.board_ns);
    plan.first = pace.remembers ? 0 : SETTLING_CALLS * plan.lead_in;
    plan.boards = (size_t)fmin(all, timed + (double)plan.first);
    double pieces = fmin(turns, floor(pace.board_ns / TIMER_TICK_NS));
    if (plan.timed == 1 && pieces > 1 && !pace.has_threads) {
        plan.turns = (size_t)pieces;
        plan.pause_ns = pace.board_ns / pieces;
    }
    return plan;
}

/* A lead-in is on the boards just before the turn's own, so it gives none of those away. The last
 * turn of a long board has no pause, and finishes it however long that takes. */
TurnRequest turn_request(const TurnPlan *plan, size_t turn) {
    uint64_t parts = plan->pause_ns > 0 ? 1 : plan->turns, part = turn % parts;
    uint64_t first = plan->first + part * plan->timed / parts,
             end = plan->first + (part + 1) * plan->timed / parts;
    uint64_t untimed = part == 0 || first < plan->lead_in ? first : plan->lead_in;
    return (TurnRequest){(int64_t)((first - untimed) % plan->boards), (int64_t)untimed,
                         (int64_t)(end - first),
                         turn + 1 < plan->turns ? (int64_t)plan->pause_ns : 0};
}

static int earliest_first(const void *a, const void *b) {
    const Turn *x = a, *y = b;
    if (x->when != y->when) return x->when < y->when ? -1 : 1;
    if (x->group != y->group) return x->group < y->group ? -1 : 1;
    if (x->turn != y->turn) return x->turn < y->turn ? -1 : 1;
    return ((x->taker > y->taker) - (x->taker < y->taker)) * (x->turn % 2 ? -1 : 1);
}

Turn *order_turns(const TurnTaker *takers, size_t count, size_t *turn_count) {
    Turn *turns = NULL;
    *turn_count = 0;
    for (size_t i = 0; i < count; i++)
        for (size_t turn = 0; turn < takers[i].turns; turn++) {
            Turn next = {i, turn, ((double)turn + 0.5) / (double)takers[i].turns, takers[i].group};
            APPEND(turns, *turn_count, next);
        }
    if (turns) qsort(turns, *turn_count, sizeof *turns, earliest_first);
    return turns;
}
