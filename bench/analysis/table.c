#include "table.h"

#include "base/memory.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

size_t find_scenario(const Summary *summary, const Scenario *scenario) {
    for (size_t i = summary->scenario_count; i-- > 0;)
        if (same_scenario(&summary->scenarios[i], scenario)) return i;
    return NOT_FOUND;
}

size_t find_contender(const Summary *summary, const char *name) {
    for (size_t i = 0; i < summary->contender_count; i++)
        if (strcmp(summary->contenders[i].name, name) == 0) return i;
    return NOT_FOUND;
}

size_t ratios_by_round(const Result *above, const Result *below, double *ratios) {
    size_t count = 0;
    if (!has_time(above) || !has_time(below)) return 0;
    for (size_t i = 0, j = 0; i < above->sample_count && j < below->sample_count;) {
        const Sample *one = above->samples[i], *other = below->samples[j];
        if (one->round == other->round) ratios[count++] = one->ns_per_word / other->ns_per_word;
        i += one->round <= other->round;
        j += one->round >= other->round;
    }
    return count;
}

Estimate paired_speedup(const Result *result, const Result *other) {
    double *ratios = allocate(result->sample_count, sizeof *ratios);
    Estimate speedup = estimate_median(ratios, ratios_by_round(other, result, ratios));
    free(ratios);
    return speedup;
}

double slowdown(const Result *result, const Result *other) {
    double paired = paired_speedup(other, result).value;
    return isnan(paired) ? result->ns.value / other->ns.value : paired;
}

size_t fastest_in(const Summary *summary, size_t scenario, size_t except) {
    size_t best = NOT_FOUND;
    for (size_t contender = 0; contender < summary->contender_count; contender++) {
        const Result *result = result_of(summary, scenario, contender);
        if (contender != except && has_time(result) &&
            (best == NOT_FOUND || slowdown(result, result_of(summary, scenario, best)) < 1))
            best = contender;
    }
    return best;
}

size_t widest_scenario(const Summary *summary) {
    size_t widest = 0, most_finished = 0;
    double widest_gap = 0;
    for (size_t scenario = 0; scenario < summary->scenario_count; scenario++) {
        double slowest = 0, fastest = INFINITY;
        size_t finished = 0;
        for (size_t contender = 0; contender < summary->contender_count; contender++) {
            const Result *result = result_of(summary, scenario, contender);
            finished += has_time(result);
            slowest = fmax(slowest, result->ns.value);
            fastest = fmin(fastest, result->ns.value);
        }
        if (finished < most_finished ||
            (finished == most_finished && slowest / fastest <= widest_gap))
            continue;
        widest = scenario;
        most_finished = finished;
        widest_gap = slowest / fastest;
    }
    return widest;
}
