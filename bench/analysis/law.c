/* One contender's laws along a sweep: fits, held to what else the run knows. */
#include "base/memory.h"
#include "growth.h"
#include "speed.h"

#include <stdlib.h>

/* The results of one contender along a sweep. */
typedef struct {
    Axis axis;
    const Result **results;
    size_t count;
} Track;

/* The points of a track that have a height. */
typedef struct {
    double *x, *y;
    size_t count, zeros;
} Points;

typedef double (*Height)(const Result *result, Speed speed);

static double steps_at(const Result *result, Speed speed) {
    (void)speed;
    return result->steps_per_unit;
}

static double time_at(const Result *result, Speed speed) {
    Rounds rounds = rounds_at(result, speed);
    free(rounds.times);
    return rounds.count > 0 ? rounds.ns : result->ns.value;
}

/* A program's time less its start-up, where that is the smaller part. */
static double net_time_at(const Result *result, Speed speed) {
    if (!has_time(result)) return NAN;
    const Sample *sample = result->samples[0];
    double words = (double)sample->words * fmax(sample->passes, 1);
    double start_up = result->setup_ns * result->words_per_unit / words;
    double ns = time_at(result, speed);
    return ns > 2 * start_up ? ns - start_up : NAN;
}

/* No law has a zero in its midst, so the points start after the last one. */
static Points points_of(Track track, Height height, Speed speed) {
    Points points = {.x = allocate(2 * track.count, sizeof(double))};
    points.y = points.x + track.count;
    bool all_zero = true;
    for (size_t i = 0; i < track.count; i++) {
        double y = height(track.results[i], speed);
        if (y == 0) points.zeros++, points.count = 0;
        if (!(y > 0)) continue;
        all_zero = false;
        points.x[points.count] = position_on(track.axis, &track.results[i]->scenario);
        points.y[points.count++] = y;
    }
    if (!all_zero) points.zeros = 0;
    return points;
}

static const Result *last_timed(Track track) {
    while (track.count > 1 && !has_time(track.results[track.count - 1])) track.count--;
    return track.results[track.count - 1];
}

/* On a large board, a longer word sends even dp much further before it finds a trace. That looks
 * exponential, but ends with the board. Only what outgrows cells × letters is faster than linear.
 */
static bool outgrows_the_board(Fit fit, Shape shape, bool exact) {
    double states = (double)shape.rows * shape.cols * fit.to, last = fit_at(fit, fit.to);
    return (exact && last > states) || last / fit_at(fit, fit.from) > states / fit.from;
}

/* Whether the contender timed out where, by this law, it had time to spare. */
static bool is_refuted(Fit fit, Track track) {
    const double spare = 4;
    const Result *last = last_timed(track);
    double last_x = position_on(track.axis, &last->scenario);
    for (size_t i = 0; i < track.count; i++) {
        double x = position_on(track.axis, &track.results[i]->scenario);
        double growth = fmax(fit_at(fit, x) / fit_at(fit, last_x), x / last_x);
        if (x > last_x && track.results[i]->bound_ns > spare * growth * last->ns.value) return true;
    }
    return false;
}

static bool is_superlinear(Fit fit) {
    return fit.model == MODEL_EXPONENTIAL || (fit.model == MODEL_POWER && fit.parameter > 1);
}

static Fit fit_points(Track track, Points points, Measure measure, unsigned models) {
    bool exact = measure == MEASURE_STEPS;
    if (points.zeros > 2) return (Fit){MODEL_CONSTANT, 0, 0, 0, NAN, NAN, NAN, NAN};
    Fit fit = fit_growth((Series){points.x, points.y, points.count, exact, models});
    bool may_end = track.axis == AXIS_LENGTH && models == ALL_MODELS && is_superlinear(fit) &&
                   !outgrows_the_board(fit, track.results[0]->scenario.shape, exact);
    if (may_end || is_refuted(fit, track)) return NO_LAW;
    if (fit.reach <= position_on(track.axis, &last_timed(track)->scenario)) fit.forecast = NAN;
    return fit;
}

/* Time is the steps, and at most linear work that is not counted, such as preparing the board. */
static unsigned models_for_time(Fit steps, Points counted, unsigned models) {
    if (is_superlinear(steps)) return 1U << steps.model;
    if (steps.model == MODEL_POWER) return LINES | POWERS;
    if (steps.model != MODEL_UNCLEAR || counted.zeros > 0) return LINES;
    if (counted.count < 2) return models;
    size_t last = counted.count - 1;
    bool outpaces_x = counted.y[last] / counted.y[0] > 2 * counted.x[last] / counted.x[0];
    return outpaces_x ? 0 : LINES;
}

/* Each of the last five times, carried on by the base. Means take the place of medians here: on a
 * machine with two speeds, they lie between them. */
static double carried_on(Track track, Height height, double base, double to) {
    enum { LAST = 5 };
    double guesses[LAST];
    size_t count = 0;
    for (size_t i = track.count; count < LAST && i-- > 0;) {
        const Result *result = track.results[i];
        Rounds rounds = rounds_at(result, ANY_SPEED);
        double ns =
            height(result, ANY_SPEED) * geometric_mean(rounds.times, rounds.count) / rounds.ns;
        if (ns > 0)
            guesses[count++] = ns * pow(base, to - position_on(track.axis, &result->scenario));
        free(rounds.times);
    }
    return geometric_mean(guesses, count);
}

/* The steps give the base. The forecast goes as far as they reach, and as the times' own base stays
 * near theirs. */
static Fit forecast_by_steps(Fit time, Fit steps, Track track, Height height) {
    double disagreement = fabs(log(time.parameter / steps.parameter));
    if (disagreement > log(1.25)) return NO_LAW; /* a fixed cost still rules the times */
    double last = position_on(track.axis, &last_timed(track)->scenario);
    double reach = fmin(steps.reach, last + floor(log(1.5) / disagreement));
    time.reach = reach > last ? reach : time.to;
    time.forecast = reach > last ? carried_on(track, height, steps.parameter, reach) : NAN;
    return time;
}

static Fit fit_time(Track track, bool is_program, unsigned models, Fit steps) {
    Speed speed = shared_speed(track.results, track.count);
    Height height = is_program ? net_time_at : time_at;
    Points timed = points_of(track, height, speed);
    Fit fit = fit_points(track, timed, MEASURE_TIME, models);
    free(timed.x);
    if (fit.model == MODEL_EXPONENTIAL && steps.model == MODEL_EXPONENTIAL)
        return forecast_by_steps(fit, steps, track, height);
    if (!is_program || fit.model != MODEL_UNCLEAR) return fit;
    Points whole = points_of(track, time_at, speed);
    Fit all_start_up = fit_points(track, whole, MEASURE_TIME, models);
    free(whole.x);
    return all_start_up.model == MODEL_CONSTANT ? all_start_up : fit;
}

void find_laws(const Summary *summary, Sweep *sweep, size_t contender) {
    Track track = {sweep->axis, allocate(sweep->count, sizeof(const Result *)), sweep->count};
    for (size_t i = 0; i < track.count; i++)
        track.results[i] = result_of(summary, sweep->scenarios[i], contender);
    /* Each cell and each word adds a bounded number of walks: only letters multiply them. */
    unsigned models = sweep->axis == AXIS_LENGTH ? ALL_MODELS : LINES | POWERS;
    Points counted = points_of(track, steps_at, ANY_SPEED);
    Fit steps = fit_points(track, counted, MEASURE_STEPS, models);
    sweep->fits[2 * contender + MEASURE_STEPS] = steps;
    sweep->fits[2 * contender + MEASURE_TIME] =
        fit_time(track, summary->contenders[contender].is_program,
                 models_for_time(steps, counted, models), steps);
    free(counted.x);
    free(track.results);
}
