#include "round_budget.h"

#include "analysis/comparison.h"
#include "analysis/pairs.h"
#include "analysis/summary.h"
#include "base/label.h"
#include "base/memory.h"
#include "contenders/contender.h"
#include "measurement.h"
#include "plan.h"
#include "problem/input.h"
#include "problem/rule.h"
#include "process/process.h"
#include "runfolder/sample.h"
#include "stats/statistics.h"
#include "turn_plan.h"

#include <math.h>
#include <stdlib.h>

/* Unless the user chose the number of rounds, a contender sits out the later ones once it has used
 * this much time in a scenario. */
static const double BUDGET_NS = 3e8;
/* No noise, and no saving from answering many words at once, comes near this factor. */
enum { VAST_GAP = 100 };
/* With fewer, an interval is too wide to show a small difference. */
enum { ENOUGH_ROUNDS = 4 };

static const Measurement *first_of_its_contender(const Measurement *it) {
    return it - (size_t)(it->planned - it->plan->scenarios) * it->plan->contender_count;
}

/* A built-in solver remembers nothing, so each further word of the same kind costs it as much as
 * one did in this pilot. Else it is 0. */
static double least_time_by(const Measurement *earlier, Shape shape) {
    Shape tried = earlier->planned->scenario.shape;
    bool is_alike = earlier->contender->solver && !rules[earlier->plan->rule]->has_one_list &&
                    tried.length == shape.length;
    return is_alike ? earlier->pace.board_ns / (double)tried.count * (double)shape.count : 0;
}

bool is_skipped(Measurement *it) {
    const Plan *plan = it->plan;
    for (const Measurement *other = first_of_its_contender(it); other < it;
         other += plan->contender_count) {
        if (!is_no_smaller(it->planned, other->planned)) continue;
        double ns = least_time_by(other, it->planned->scenario.shape);
        Shape tried = other->planned->scenario.shape;
        if (other->sample.status == STATUS_TIMEOUT)
            it->remark = label("timed out at %s", shape_label(tried).text);
        else if (ns > VAST_GAP * plan->limits.seconds * 1e9)
            it->remark = label("would take about %s, at its speed on %s", round_time(ns, 2).text,
                               shape_label(tried).text);
        else
            continue;
        it->sample.status = STATUS_SKIPPED;
        return true;
    }
    return false;
}

static bool is_far_behind(const Measurement *it) {
    const Plan *plan = it->plan;
    const Measurement *row = it - (it->contender - plan->contenders);
    double next_ns = 0;
    for (const Measurement *other = row; other < row + plan->contender_count; other++)
        if (other != it) next_ns = fmax(next_ns, other->pace.board_ns);
    return next_ns > 0 && it->pace.board_ns > VAST_GAP * next_ns;
}

/* Once a first look at users' code has found a vast gap, that is its answer, and it should end
 * soon. */
static bool has_its_answer(const Measurement *it) {
    const Plan *plan = it->plan;
    const Measurement *all = first_of_its_contender(it) - (it->contender - plan->contenders);
    for (size_t i = 0; plan->is_first_look && i < plan->scenario_count * plan->contender_count; i++)
        if (is_far_behind(&all[i])) return true;
    return false;
}

static bool has_budget_left(const Measurement *it, size_t round) {
    if (round > 1 && it->sample.status != STATUS_OK) return false;
    if (round > it->plan->rounds) return it->needs_more;
    if (!it->plan->rounds_may_shrink) return true;
    bool is_cheap = it->spent_ns < BUDGET_NS;
    if (!has_its_answer(it)) return is_cheap || round <= ENOUGH_ROUNDS;
    return round <= (is_cheap ? ENOUGH_ROUNDS : is_far_behind(it) ? 1 : 2);
}

/* A ratio uses only the rounds that both took part in, so the last one left stops too. */
static bool is_due(const Measurement *it, size_t round) {
    const Measurement *row = it - (it->contender - it->plan->contenders);
    bool has_rival = false, has_company = false;
    for (const Measurement *other = row; other < row + it->plan->contender_count; other++) {
        has_rival |= other != it && other->sample.status == STATUS_OK;
        has_company |= other != it && has_budget_left(other, round);
    }
    return has_budget_left(it, round) && (has_company || !has_rival);
}

size_t list_due(Random *random, Measurement *section, size_t count, size_t round,
                Measurement **list) {
    size_t contenders = section->plan->contender_count, due = 0;
    size_t *order = allocate(count, sizeof *order);
    for (size_t row = 0; row < count; row += contenders)
        random_order(random, order + row, contenders);
    for (size_t i = 0; i < 2 * count; i++) {
        Measurement *it = &section[i % count / contenders * contenders + order[i % count]];
        if (takes_turns(it) == (i < count) && is_due(it, round)) list[due++] = it;
    }
    free(order);
    return due;
}

static double width_of(const PairRow *row) {
    return log(row->comparison.ratio.high / row->comparison.ratio.value);
}

/* The overall interval gains most from the scenarios whose own is wider than the average. */
static bool wants_more(const Summary *summary, const Pair *pair, size_t scenario) {
    if (pair->scenarios[scenario].is_loose || pair->scenarios[scenario].gate == GATE_NOT_MEASURED)
        return true;
    if (!pair->overall.is_loose) return false;
    double sum = 0;
    for (size_t i = 0; i < summary->scenario_count; i++)
        sum += fmax(0, width_of(&pair->scenarios[i]));
    return !(width_of(&pair->scenarios[scenario]) * (double)pair->finished < sum);
}

/* A gate fails where it has no verdict, so those get a few rounds however long they take. */
static bool may_go_on(const Measurement *it, const PairRow *row) {
    enum { ROUNDS_FOR_A_VERDICT = 6 };
    return it->sample.status == STATUS_OK &&
           (it->spent_ns < PRECISION_SECONDS * 1e9 ||
            (row->gate == GATE_NOT_MEASURED && it->sample.round < ROUNDS_FOR_A_VERDICT));
}

bool mark_loose(const Analysis *analysis, Measurement *list, size_t count) {
    const Summary *summary = &analysis->summary;
    const Pairs *pairs = &analysis->pairs;
    bool any = false;
    for (size_t i = 0; i < count; i++) list[i].needs_more = false;
    for (Measurement *row = list; row < list + count; row += summary->contender_count) {
        size_t scenario = find_scenario(summary, &row->sample.scenario);
        for (const Pair *pair = pairs->pairs; pair < pairs->pairs + pairs->count; pair++) {
            Measurement *old = &row[pair->old], *new = &row[pair->new];
            if (may_go_on(old, &pair->scenarios[scenario]) &&
                may_go_on(new, &pair->scenarios[scenario]) && wants_more(summary, pair, scenario))
                any = old->needs_more = new->needs_more = true;
        }
    }
    return any;
}
