#include "round_budget.h"

#include "analysis/comparison.h"
#include "analysis/pairs.h"
#include "analysis/summary.h"
#include "base/label.h"
#include "contenders/contender.h"
#include "measurement.h"
#include "plan.h"
#include "problem/input.h"
#include "problem/rule.h"
#include "process/process.h"
#include "runfolder/sample.h"
#include "stats/statistics.h"

#include <math.h>

/* Unless the user chose the number of rounds, a scenario gets only so many that no contender uses
 * more than this time in it. */
static const double BUDGET_NS = 3e8;
/* With two, Student's t is so large that an interval says next to nothing. */
enum { LEAST_ROUNDS = 3 };
/* No noise, and no saving from answering many words at once, comes near this factor. */
enum { VAST_GAP = 100 };

static const Measurement *first_of_its_contender(const Measurement *it) {
    return it - (size_t)(it->planned - it->plan->scenarios) * it->plan->contender_count;
}

/* A built-in solver remembers nothing, so each further word of the same kind costs it as much as
 * one did in the earlier scenario. Else it is 0. */
static double least_time_by(const Measurement *earlier, Shape shape) {
    Shape tried = earlier->planned->scenario.shape;
    bool is_alike = earlier->contender->solver && !rules[earlier->plan->rule]->has_one_list &&
                    tried.length == shape.length;
    return is_alike ? earlier->board_ns / (double)tried.count * (double)shape.count : 0;
}

void learn_from_smaller_scenarios(Measurement *it) {
    const Plan *plan = it->plan;
    for (const Measurement *other = first_of_its_contender(it); other < it && is_going(it);
         other += plan->contender_count) {
        if (!is_no_smaller(it->planned, other->planned)) continue;
        if (other->board_ns >= LONG_BOARD_NS) it->board_ns = other->board_ns;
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
    }
}

/* The most that any of those that are still going has used; NAN if there is none. */
static double most_spent_ns(const Measurement *row) {
    double most = NAN;
    for (const Measurement *it = row; it < row + row->plan->contender_count; it++)
        if (is_going(it)) most = fmax(most, it->spent_ns);
    return most;
}

static size_t rounds_done(const Measurement *row) {
    size_t done = 0;
    for (const Measurement *it = row; it < row + row->plan->contender_count; it++)
        if (it->rounds > done) done = it->rounds;
    return done;
}

size_t rounds_expected(const Measurement *row) {
    const Plan *plan = row->plan;
    double done = (double)rounds_done(row), spent_ns = most_spent_ns(row);
    if (isnan(spent_ns)) return 1;
    if (!plan->rounds_may_shrink || spent_ns == 0) return plan->rounds;
    double affordable = floor(done * BUDGET_NS / spent_ns);
    return (size_t)fmin((double)plan->rounds, fmax(LEAST_ROUNDS, affordable));
}

bool is_due(const Measurement *row, size_t round) {
    if (round > row->plan->rounds) return row->needs_more && !isnan(most_spent_ns(row));
    return rounds_done(row) * row->plan->rounds <= (round - 1) * rounds_expected(row) &&
           !isnan(most_spent_ns(row));
}

static double interval_width(const PairRow *row) {
    return log(row->comparison.ratio.high / row->comparison.ratio.value);
}

/* The overall interval gains most from the scenarios whose own is wider than the average. */
static bool wants_more(const Summary *summary, const Pair *pair, size_t scenario) {
    if (pair->scenarios[scenario].is_loose || pair->scenarios[scenario].gate == GATE_NOT_MEASURED)
        return true;
    if (!pair->overall.is_loose) return false;
    double sum = 0;
    for (size_t i = 0; i < summary->scenario_count; i++)
        sum += fmax(0, interval_width(&pair->scenarios[i]));
    return !(interval_width(&pair->scenarios[scenario]) * (double)pair->finished < sum);
}

/* A gate fails where it has no verdict, so those get a few rounds however long they take. */
static bool may_go_on(const Measurement *row, const PairRow *compared) {
    enum { ROUNDS_FOR_A_VERDICT = 6 };
    return most_spent_ns(row) < PRECISION_SECONDS * 1e9 ||
           (compared->gate == GATE_NOT_MEASURED && rounds_done(row) < ROUNDS_FOR_A_VERDICT);
}

bool mark_loose(const Analysis *analysis, Measurement *rows, size_t count) {
    const Summary *summary = &analysis->summary;
    const Pairs *pairs = &analysis->pairs;
    bool any = false;
    for (Measurement *row = rows; row < rows + count * summary->contender_count;
         row += summary->contender_count) {
        size_t scenario = find_scenario(summary, &row->planned->scenario);
        row->needs_more = false;
        for (const Pair *pair = pairs->pairs; pair < pairs->pairs + pairs->count; pair++)
            row->needs_more |= is_going(&row[pair->old]) && is_going(&row[pair->new]) &&
                               may_go_on(row, &pair->scenarios[scenario]) &&
                               wants_more(summary, pair, scenario);
        any |= row->needs_more;
    }
    return any;
}
