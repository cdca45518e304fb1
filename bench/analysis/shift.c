#include "shift.h"

#include "base/memory.h"
#include "runfolder/sample.h"
#include "stats/statistics.h"
#include "summary.h"

#include <assert.h>
#include <stdlib.h>

/* A shared or throttled machine changes speed, and not by the same factor for all code. So two runs
 * are set against each other at one speed, which is a range of the gauge. */
typedef struct {
    double low, high;
} Speed;

#define ANY_SPEED ((Speed){0, INFINITY})

/* The rounds that a result ran at some speed. */
typedef struct {
    double *times; /* per unit, ascending */
    size_t count;
    double ns, gauge_ns; /* medians */
} Rounds;

/* A sample with no gauge is at every speed. */
static bool is_at(const Sample *sample, Speed speed) {
    return !(sample->gauge_ns > 0) ||
           (speed.low <= sample->gauge_ns && sample->gauge_ns <= speed.high);
}

static double count_at(const Result *result, Speed speed) {
    double count = 0.01; /* so that a speed which only one run saw still beats one that none saw */
    for (size_t i = 0; i < result->sample_count; i++) count += is_at(result->samples[i], speed);
    return count;
}

/* What makes a shared speed: so many rounds of each run, with gauges within this factor. */
typedef struct {
    size_t rounds;
    double width;
} Overlap;

/* One result needs six rounds for an interval. A pool can use a single round of each scenario, and
 * so can afford a closer match. */
static const Overlap FOR_ONE = {6, 1.2}, FOR_A_POOL = {1, 1.1}, ALL_ROUNDS = {0, INFINITY};

/* The range of the gauge, of this width, in which the two runs have the most pairs of samples. */
static Speed shared_speed(Match match, double width) {
    enum { TRIES = 64 };
    double least = INFINITY, most = 0, most_pairs = 0;
    for (int side = 0; side < 2; side++) {
        const Result *result = side ? match.after : match.before;
        for (size_t i = 0; i < result->sample_count; i++) {
            double gauge = result->samples[i]->gauge_ns;
            if (gauge > 0) {
                least = fmin(least, gauge);
                most = fmax(most, gauge);
            }
        }
    }
    Speed best = ANY_SPEED;
    for (int i = 0; most > width * least && i <= TRIES; i++) {
        double low = least * pow(most / least, (double)i / TRIES);
        Speed speed = {low, width * low};
        double pairs = count_at(match.before, speed) * count_at(match.after, speed);
        if (pairs > most_pairs) {
            best = speed;
            most_pairs = pairs;
        }
    }
    return best;
}

static Rounds rounds_at(const Result *result, Speed speed) {
    Rounds rounds = {.times = allocate(result->sample_count, sizeof(double))};
    double *gauges = allocate(result->sample_count, sizeof *gauges);
    size_t gauged = 0;
    for (size_t i = 0; i < result->sample_count; i++) {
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

typedef struct {
    Rounds before, after;
} Sides;

static Sides sides_at(Match match, Speed speed) {
    return (Sides){rounds_at(match.before, speed), rounds_at(match.after, speed)};
}

static void sides_free(Sides sides) {
    free(sides.before.times);
    free(sides.after.times);
}

static bool is_enough(Rounds rounds, const Result *result, size_t least) {
    return rounds.count >= least || rounds.count == result->sample_count;
}

/* The rounds at a speed that both runs saw, if each has enough of them; else all the rounds. */
static Sides choose_sides(Match match, Overlap overlap, bool *speeds_differ) {
    Sides sides = sides_at(match, shared_speed(match, overlap.width));
    *speeds_differ = !is_enough(sides.before, match.before, overlap.rounds) ||
                     !is_enough(sides.after, match.after, overlap.rounds);
    if (!*speeds_differ) return sides;
    sides_free(sides);
    return sides_at(match, ANY_SPEED);
}

static double gauge_ratio(Sides sides) {
    double ratio = sides.after.gauge_ns / sides.before.gauge_ns;
    return isnan(ratio) ? 1 : ratio;
}

/* How far, as a factor, the true time may lie above the median, or below it. Too few rounds for an
 * interval get their whole range, and a flat allowance on top. */
static double margin_of(Rounds rounds, bool above) {
    const double few_rounds = 1.15;
    assert(rounds.times && rounds.count > 0);
    size_t rank = sign_test_rank(rounds.count), skipped = rank > 0 ? rank - 1 : 0;
    double factor = above ? rounds.times[rounds.count - 1 - skipped] / rounds.ns
                          : rounds.ns / rounds.times[skipped];
    return rank > 0 ? factor : factor * few_rounds;
}

/* A run has hundreds of results, so each gets all its allowances in full. Those of a pool at one
 * speed are independent errors, and add as squares. The machine's change is no such error: it
 * pushes every round the same way. */
static Shift shift_between(Sides sides, double gauge, double scatter, bool as_squares) {
    const double sensitivity = 1.35; /* a solver was seen to lose 2.1× where the gauge lost 1.75× */
    Shift shift = {sides.before.ns, sides.after.ns, .ratio = sides.after.ns / sides.before.ns};
    bool slower = shift.ratio >= 1;
    double before = log(margin_of(sides.before, slower)),
           after = log(margin_of(sides.after, !slower));
    double machine = sensitivity * fmax(0, slower ? log(gauge) : -log(gauge));
    double chance =
        as_squares ? hypot(hypot(before, after), log(scatter)) : before + after + log(scatter);
    shift.noise = exp(chance + machine);
    return shift;
}

Shift shift_of(Match match) {
    bool speeds_differ = false;
    Sides sides = choose_sides(match, FOR_ONE, &speeds_differ);
    Shift shift = shift_between(sides, gauge_ratio(sides), 1, false);
    shift.speeds_differ = speeds_differ;
    sides_free(sides);
    return shift;
}

static void pool(Rounds *pooled, Rounds rounds, double unit) {
    for (size_t i = 0; i < rounds.count; i++)
        APPEND(pooled->times, pooled->count, rounds.times[i] / unit);
}

/* Pools the scenarios' rounds, each in units of its scenario's own time, so that even a single
 * round at a shared speed is of use. NO_SHIFT if most scenarios have none. */
static Shift pooled_shift(const Match *matches, size_t count, bool at_any_speed) {
    double *gauges = allocate(count, sizeof *gauges);
    Sides pooled = {0};
    size_t used = 0, slower = 0, faster = 0;
    for (size_t i = 0; i < count; i++) {
        bool speeds_differ = false;
        Sides sides =
            choose_sides(matches[i], at_any_speed ? ALL_ROUNDS : FOR_A_POOL, &speeds_differ);
        if (!speeds_differ) {
            double unit = sqrt(sides.before.ns) * sqrt(sides.after.ns);
            pool(&pooled.before, sides.before, unit);
            pool(&pooled.after, sides.after, unit);
            slower += sides.after.ns > DRIFT * sides.before.ns;
            faster += sides.before.ns > DRIFT * sides.after.ns;
            gauges[used++] = gauge_ratio(sides);
        }
        sides_free(sides);
    }
    Shift shift = NO_SHIFT;
    if (used >= 2 && 2 * used >= count) {
        pooled.before.ns = median(pooled.before.times, pooled.before.count);
        pooled.after.ns = median(pooled.after.times, pooled.after.count);
        shift = shift_between(pooled, median(gauges, used), DRIFT, !at_any_speed);
        shift.speeds_differ = at_any_speed;
        shift.is_general = 4 * (shift.ratio > 1 ? slower : faster) >= 3 * used;
    }
    sides_free(pooled);
    free(gauges);
    return shift;
}

Shift common_shift(const Match *matches, size_t count) {
    Shift shift = pooled_shift(matches, count, false);
    return isnan(shift.ratio) ? pooled_shift(matches, count, true) : shift;
}
