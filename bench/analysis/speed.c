#include "speed.h"

#include "base/memory.h"

#include <stdlib.h>

static const double WIDTH = 1.2; /* of a range: more than the gauge's own noise */

static bool is_at(const Sample *sample, Speed speed) {
    return !(sample->gauge_ns > 0) ||
           (speed.low <= sample->gauge_ns && sample->gauge_ns <= speed.high);
}

/* A product of the counts, in logarithms, so that a result with no sample costs dearly. */
static double coverage(const Result *const *results, size_t count, Speed speed) {
    double sum = 0;
    for (size_t i = 0; i < count; i++) {
        double held = 0.01;
        for (size_t j = 0; j < results[i]->sample_count; j++)
            held += is_at(results[i]->samples[j], speed);
        sum += log(held);
    }
    return sum;
}

Speed shared_speed(const Result *const *results, size_t count) {
    enum { TRIES = 64 };
    double least = INFINITY, most = 0, best_coverage = -INFINITY;
    for (size_t i = 0; i < count; i++)
        for (size_t j = 0; j < results[i]->sample_count; j++) {
            double gauge = results[i]->samples[j]->gauge_ns;
            if (gauge > 0) least = fmin(least, gauge), most = fmax(most, gauge);
        }
    Speed best = ANY_SPEED;
    for (int i = 0; most > WIDTH * least && i <= TRIES; i++) {
        double low = least * pow(most / least, (double)i / TRIES);
        Speed speed = {low, WIDTH * low};
        double covered = coverage(results, count, speed);
        if (covered > best_coverage) best = speed, best_coverage = covered;
    }
    return best;
}

Rounds rounds_at(const Result *result, Speed speed) {
    Rounds rounds = {.times = allocate(result->sample_count, sizeof(double))};
    double *gauges = allocate(result->sample_count, sizeof *gauges);
    size_t gauged = 0;
    for (size_t i = 0; has_time(result) && i < result->sample_count; i++) {
        const Sample *sample = result->samples[i];
        if (!is_at(sample, speed)) continue;
        rounds.times[rounds.count++] = sample->ns_per_word * result->words_per_unit;
        if (sample->gauge_ns > 0) gauges[gauged++] = sample->gauge_ns;
    }
    rounds.ns = median(rounds.times, rounds.count);
    rounds.gauge_ns = median(gauges, gauged);
    free(gauges);
    return rounds;
}
