/* Who needs more rounds. Only an interval's width is looked at: to stop on a verdict would bias it.
 */
#include "active.h"

static double width_of(const PairRow *row) {
    return log(row->comparison.ratio.high / row->comparison.ratio.value);
}

/* The overall interval gains most from the scenarios whose own is wider than the average. */
static bool wants_more(const Summary *summary, const Pair *pair, size_t scenario) {
    if (pair->scenarios[scenario].is_loose) return true;
    if (!pair->overall.is_loose) return false;
    double sum = 0;
    for (size_t i = 0; i < summary->scenario_count; i++)
        sum += fmax(0, width_of(&pair->scenarios[i]));
    return !(width_of(&pair->scenarios[scenario]) * (double)pair->finished < sum);
}

static bool may_go_on(const Standing *standing) {
    return standing->status == STATUS_OK && standing->spent_ns < PRECISION_SECONDS * 1e9;
}

bool mark_loose(const Analysis *analysis, Active *batch, size_t count) {
    const Summary *summary = &analysis->summary;
    Pairs pairs = analysis->pairs;
    bool any = false;
    for (Active *active = batch; active < batch + count; active++) {
        size_t scenario = find_scenario(summary, &active->planned->scenario);
        for (size_t i = 0; i < summary->contender_count; i++)
            active->standings[i].needs_more = false;
        for (size_t i = 0; i < pairs.count; i++) {
            const Pair *pair = &pairs.pairs[i];
            Standing *old = &active->standings[pair->old], *new = &active->standings[pair->new];
            if (may_go_on(old) && may_go_on(new) && wants_more(summary, pair, scenario))
                any = old->needs_more = new->needs_more = true;
        }
    }
    return any;
}
