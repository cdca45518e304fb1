#include "shift.h"

#include "base/memory.h"
#include "runfolder/sample.h"
#include "stats/ratio.h"
#include "stats/statistics.h"
#include "summary.h"

#include <stdbool.h>
#include <stdlib.h>

/* The factor by which a contender drifts between two runs, even on a quiet machine. */
static const double DRIFT = 1.05;
/* A slower machine slows some code more than the gauge: a solver was seen to lose 2.1× where the
 * gauge lost 1.75×, which is this power of it. */
static const double SENSITIVITY = 1.35;

/* Its times in units of the gauge beside them, which takes most of the machine's changes out. The
 * rounds of the two runs get different numbers, since they share nothing. */
static Factor in_gauges(const Result *result, bool is_after, bool has_gauges, double power) {
    Reading *readings = allocate(result->sample_count, sizeof *readings);
    for (size_t i = 0; i < result->sample_count; i++)
        readings[i] =
            (Reading){2 * result->times[i].round + is_after,
                      result->times[i].value / (has_gauges ? result->samples[i]->gauge_ns : 1)};
    return (Factor){readings, result->sample_count, power};
}

static bool has_gauges(const Result *result) {
    for (size_t i = 0; i < result->sample_count; i++)
        if (!(result->samples[i]->gauge_ns > 0)) return false;
    return true;
}

Shift shift_of(const Match *matches, size_t count, double miss_chance) {
    Factor *factors = allocate(2 * count, sizeof *factors);
    double power = 1 / (double)count, ratio = 1;
    for (size_t i = 0; i < count; i++) {
        Match match = matches[i];
        bool are_gauged = has_gauges(match.before) && has_gauges(match.after);
        factors[2 * i] = in_gauges(match.before, false, are_gauged, -power);
        factors[2 * i + 1] = in_gauges(match.after, true, are_gauged, power);
        ratio *= pow(match.after->ns.value / match.before->ns.value, power);
    }
    Estimate gauged = ratio_estimate(product_of_means(factors, 2 * count), miss_chance);
    for (size_t i = 0; i < 2 * count; i++) free((void *)factors[i].readings);
    free(factors);
    double machine = ratio / gauged.value;
    double same_way = fmax(1, ratio >= 1 ? machine : 1 / machine);
    return (Shift){ratio, machine, gauged.high / gauged.value * pow(same_way, SENSITIVITY) * DRIFT};
}
