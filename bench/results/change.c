#include "change.h"
#include "base/memory.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

const Result *counterpart(const Summary *summary, const Result *result) {
    size_t scenario = find_scenario(summary, &result->scenario),
           contender = find_contender(summary, result->solver);
    if (scenario == NOT_FOUND || contender == NOT_FOUND) return NULL;
    const Result *found = result_of(summary, scenario, contender);
    return found->sample_count > 0 ? found : NULL;
}

static double gauge_ratio(const Change *change) {
    double ratio = change->after->gauge_ns / change->before->gauge_ns;
    return isfinite(ratio) && ratio > 0 ? ratio : 1;
}

/* How far, as a factor, the true time may lie above the median, or below it. Too few rounds for an
 * interval get their whole range, and a flat allowance on top. */
static double leeway(const Result *result, bool above) {
    const double few_rounds = 1.15;
    Estimate ns = result->ns;
    if (!isnan(ns.low)) return above ? ns.high / ns.value : ns.value / ns.low;
    double widest = 1;
    for (size_t i = 0; i < result->sample_count; i++) {
        double ratio = result->samples[i]->ns_per_word / ns.value;
        widest = fmax(widest, above ? ratio : 1 / ratio);
    }
    return widest * few_rounds;
}

/* Most scenarios are untouched by any one change, so their scatter about the median ratio measures
 * the drift. The cap keeps a change that moves every scenario from hiding in its own scatter. */
static void measure_drift(Changes *changes) {
    const double least = 1.05, most = 1.25, deviations = 6;
    double *ratios = allocate(2 * changes->count, sizeof *ratios),
           *gauges = ratios + changes->count;
    for (size_t i = 0; i < changes->count; i++) {
        if (isnan(changes->changes[i].ratio)) continue;
        gauges[changes->timed] = gauge_ratio(&changes->changes[i]);
        ratios[changes->timed++] = changes->changes[i].ratio;
    }
    changes->mean_ratio = geometric_mean(ratios, changes->timed);
    changes->machine_ratio = geometric_mean(gauges, changes->timed);
    double middle = median(ratios, changes->timed);
    for (size_t i = 0; i < changes->timed; i++) ratios[i] = fabs(log(ratios[i] / middle));
    changes->drift = fmin(most, fmax(least, exp(deviations * median(ratios, changes->timed))));
    free(ratios);
}

static ChangeKind judge(Change *change, double drift, double threshold) {
    const Result *before = change->before, *after = change->after;
    if (has_time(before) != has_time(after))
        return has_time(after) ? CHANGE_NOW_FINISHES : CHANGE_NO_LONGER_FINISHES;
    if (after->status == STATUS_WRONG && before->status != STATUS_WRONG)
        return CHANGE_NO_LONGER_FINISHES;
    if (!has_time(after)) return CHANGE_NONE;

    double machine = gauge_ratio(change);
    bool slower = change->ratio > 1;
    change->noise = leeway(before, slower) * leeway(after, !slower) * drift *
                    fmax(1, slower ? machine : 1 / machine);
    double bar = fmax(change->noise, 1 + threshold);
    bool same_input = strcmp(before->samples[0]->input, after->samples[0]->input) == 0;
    if (same_input && after->steps_per_word > before->steps_per_word) return CHANGE_MORE_STEPS;
    if (change->ratio > bar) return CHANGE_SLOWER;
    if (change->ratio < 1 / bar) return CHANGE_FASTER;
    if (same_input && after->steps_per_word < before->steps_per_word) return CHANGE_FEWER_STEPS;
    return CHANGE_NONE;
}

Changes find_changes(const Summary *before, const Summary *after, double threshold) {
    Changes changes = {0};
    for (size_t i = 0; i < after->scenario_count * after->contender_count; i++) {
        const Result *now = &after->results[i], *then = counterpart(before, now);
        if (!then || now->sample_count == 0) continue;
        Change change = {then, now, now->ns.value / then->ns.value, NAN, CHANGE_NONE};
        APPEND(changes.changes, changes.count, change);
    }
    measure_drift(&changes);
    for (size_t i = 0; i < changes.count; i++) {
        changes.changes[i].kind = judge(&changes.changes[i], changes.drift, threshold);
        changes.regressions += changes.changes[i].kind >= CHANGE_SLOWER;
    }
    return changes;
}
