#include "turn_plan.h"

#include "base/memory.h"
#include "stats/ratio.h"
#include "timing.h"

#include <math.h>
#include <stdlib.h>

/* The machine keeps its speed for far longer than a turn, and a switch of process costs
 * far less. */
static const double TURN_NS = 1e5;
/* Enough untimed work to bring back the code and the branch history that other
 * processes evicted. */
static const double LEAD_IN_NS = 2.5e4;
/* A solver that runs alone over a short input of many words gets faster for about eight passes, as
 * the processor learns its branches. Other processes make it forget, so it has to learn them again
 * before each turn, or its time would depend on its company. A longer pass cannot be learnt. */
static const double LEARNING_PASSES = 8, LEARNABLE_NS = 1.5e6;
static const double LEARNING_ALLOWANCE = 2.5; /* times the length of a usual sample */
/* On a board that takes this long, refilling the caches is too small a part to need a lead-in. */
static const double NO_LEAD_IN_NS = 2e6;
/* A long pass has about so many turns, within these lengths. The timer that cuts it ticks only
 * every few milliseconds. */
static const double LONG_TURNS = 100, LEAST_LONG_TURN_NS = 4e6, MOST_LONG_TURN_NS = 16e6;
/* Contenders that are closer than this in speed take the very same turns. */
static const double ALIKE = 1.5;
/* What the first use of a KiB of memory costs, in page faults. */
static const double FAULT_NS_PER_KIB = 500;

static double board_ns(const Pilot *pilot) {
    return pilot->pass_ns / (double)pilot->boards;
}

static bool may_be_equal(const Pilot *a, const Pilot *b) {
    return a->boards > 0 && b->boards > 0 &&
           fabs(log(board_ns(a) / board_ns(b))) < log(WORST_NOISE);
}

void match_families(Pilot *pilots, const size_t *heads, size_t count) {
    for (size_t head = 0; head < count; head++) {
        Pilot first = pilots[head];
        double slowest = 0;
        for (size_t i = 0; i < count; i++)
            if (heads[i] == head && may_be_equal(&pilots[i], &first))
                slowest = fmax(slowest, board_ns(&pilots[i]));
        for (size_t i = 0; i < count; i++)
            if (heads[i] == head && may_be_equal(&pilots[i], &first))
                pilots[i].pass_ns = slowest * (double)pilots[i].boards;
    }
}

/* The slowest board, the fewest boards and the most memory among those that are alike, directly or
 * through others. */
static Pilot shared_pilot(const Pilot *pilots, size_t count, size_t own) {
    Pilot shared = pilots[own];
    double fastest = board_ns(&shared), slowest = fastest;
    for (bool grew = true; grew;) {
        grew = false;
        for (const Pilot *other = pilots; other < pilots + count; other++) {
            double ns = board_ns(other);
            if (other->boards == 0 || ns * ALIKE < fastest || ns > ALIKE * slowest) continue;
            grew |= ns < fastest || ns > slowest;
            fastest = fmin(fastest, ns), slowest = fmax(slowest, ns);
            if (other->boards < shared.boards) shared.boards = other->boards;
            shared.extra_kib = fmax(shared.extra_kib, other->extra_kib);
        }
    }
    shared.pass_ns = slowest * (double)shared.boards;
    return shared;
}

static bool only_first_pass(Pilot pilot) {
    return pilot.remembers || pilot.pass_ns >= LONG_PASS_NS;
}

/* Its own tables, such as a trie, would take a short turn's time to come back into the caches. */
static bool has_large_tables(Pilot pilot) {
    const double first_level_cache_kib = 64;
    return pilot.is_varied && pilot.boards > 1 && pilot.extra_kib > first_level_cache_kib;
}

static double learning_passes(Pilot pilot) {
    if (!pilot.is_varied || only_first_pass(pilot)) return 0;
    double least = has_large_tables(pilot) && pilot.pass_ns < 2 * LEAST_LONG_TURN_NS;
    return fmax(least, fmin(LEARNING_PASSES, floor(LEARNABLE_NS / pilot.pass_ns)));
}

static TurnPlan plan_one(Pilot pilot, double wanted_turns, double sample_ns) {
    double ns = board_ns(&pilot), learning = learning_passes(pilot);
    double passes = only_first_pass(pilot) ? 1 : fmax(1, round(sample_ns / pilot.pass_ns));
    if (learning > 0) { /* each turn is then of whole passes, and they come in pairs */
        wanted_turns = fmin(wanted_turns, 2 * ceil(LEARNING_ALLOWANCE * sample_ns /
                                                   (2 * (learning + 1) * pilot.pass_ns)));
        passes = wanted_turns * fmax(1, floor(passes / wanted_turns));
    }
    double boards = passes * (double)pilot.boards;
    double long_turn_ns =
        fmin(MOST_LONG_TURN_NS, fmax(LEAST_LONG_TURN_NS, boards * ns / LONG_TURNS));
    double long_turns = floor(boards * ns / long_turn_ns);
    if (has_large_tables(pilot) && long_turns >= 2 && learning == 0) wanted_turns = long_turns;
    TurnPlan plan = {pilot.boards, (size_t)passes,
                     .turns = (size_t)fmin(boards, fmax(wanted_turns, long_turns))};
    if (ns >= 2 * long_turn_ns) {
        /* The machine may be twice as fast as in the pilot. What is left over goes on in
         * more laps. */
        plan.turns = (size_t)long_turns / 2;
        plan.pause_ns = long_turn_ns - LEAST_LONG_TURN_NS / 2;
    }
    if (only_first_pass(pilot)) return plan;
    plan.lead_in = ns < NO_LEAD_IN_NS
                       ? (size_t)fmax(ceil(LEAD_IN_NS / ns), learning * (double)pilot.boards)
                       : 0;
    plan.may_repeat =
        (boards / (double)plan.turns + (double)plan.lead_in) * ns <= LEAST_LONG_TURN_NS / 2;
    /* A heap settles only after a few passes, since malloc learns from the sizes that it
     * has seen. */
    bool faults_matter = pilot.extra_kib * FAULT_NS_PER_KIB > ns / 50;
    size_t settling = !faults_matter ? 0 : ns < LEAST_LONG_TURN_NS ? 4 : 2;
    plan.warm_up = plan.lead_in + settling + (size_t)(TURN_NS / ns);
    return plan;
}

/* A ratio is most exact where both take their turns side by side, so none takes more turns than the
 * baseline has time for. */
void plan_turns(const Pilot *pilots, size_t count, size_t baseline, size_t usual_turns,
                TurnPlan *plans) {
    double turns = (double)usual_turns, sample_ns = turns * TURN_NS;
    if (pilots[baseline].boards > 0)
        turns = fmin(
            turns, (double)plan_one(shared_pilot(pilots, count, baseline), turns, sample_ns).turns);
    for (size_t i = 0; i < count; i++)
        plans[i] = pilots[i].boards > 0 ? plan_one(shared_pilot(pilots, count, i), turns, sample_ns)
                                        : (TurnPlan){0};
}

TurnRequest turn_request(const TurnPlan *plan, size_t turn) {
    size_t boards = plan->passes * plan->boards, parts = plan->pause_ns > 0 ? 1 : plan->turns;
    size_t first = turn % parts * boards / parts, end = (turn % parts + 1) * boards / parts;
    size_t untimed = turn == 0 ? plan->warm_up : plan->lead_in;
    size_t start = (first + plan->boards - untimed % plan->boards) % plan->boards;
    return (TurnRequest){(int64_t)start, (int64_t)untimed, (int64_t)(end - first),
                         (int64_t)plan->pause_ns};
}

typedef struct {
    Turn turn;
    double when; /* from 0 to 1 */
    size_t group;
    double place; /* in the group */
} PlacedTurn;

static int earliest_first(const void *a, const void *b) {
    const PlacedTurn *x = a, *y = b;
    if (x->when != y->when) return x->when < y->when ? -1 : 1;
    return x->group != y->group ? (x->group < y->group ? -1 : 1)
                                : (x->place > y->place) - (x->place < y->place);
}

Turn *order_turns(const TurnTaker *takers, size_t count, size_t *turn_count) {
    PlacedTurn *placed = NULL;
    *turn_count = 0;
    for (size_t i = 0; i < count; i++)
        for (size_t turn = 0; turn < takers[i].turns; turn++) {
            PlacedTurn next = {{i, turn},
                               ((double)turn + 0.5) / (double)takers[i].turns,
                               takers[i].group,
                               turn % 2 ? -(double)i : (double)i};
            APPEND(placed, *turn_count, next);
        }
    Turn *turns = allocate(*turn_count, sizeof *turns);
    if (placed) qsort(placed, *turn_count, sizeof *placed, earliest_first);
    for (size_t i = 0; i < *turn_count; i++) turns[i] = placed[i].turn;
    free(placed);
    return turns;
}
