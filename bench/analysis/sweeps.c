#include "sweeps.h"

#include "base/memory.h"
#include "growth_law.h"
#include "problem/input.h"
#include "problem/rule.h"
#include "runfolder/run.h"
#include "runfolder/sample.h"
#include "stats/fit.h"
#include "stats/statistics.h"
#include "summary.h"

#include <math.h>
#include <stdbool.h>
#include <stdlib.h>

/* The scenario with its place on the axis taken out. */
static Scenario across(Axis axis, Scenario scenario) {
    if (axis == AXIS_LENGTH) scenario.shape.length = 0;
    if (axis == AXIS_CELLS) scenario.shape.rows = scenario.shape.cols = 0;
    if (axis == AXIS_COUNT) scenario.shape.count = 0;
    return scenario;
}

/* Takes from the scenarios not yet `taken` those in line with the first. */
static Sweep gather(const Summary *summary, Axis axis, size_t first, bool *taken) {
    Sweep sweep = {.axis = axis, .fixed = across(axis, summary->scenarios[first])};
    for (size_t scenario = first; scenario < summary->scenario_count; scenario++) {
        Scenario other = across(axis, summary->scenarios[scenario]);
        if (!same_scenario(&sweep.fixed, &other)) continue;
        taken[scenario] = true;
        APPEND(sweep.scenarios, sweep.count, scenario);
        double place = position_on(axis, &summary->scenarios[scenario]);
        for (size_t *at = &sweep.scenarios[sweep.count - 1];
             at > sweep.scenarios && position_on(axis, &summary->scenarios[at[-1]]) > place; at--) {
            at[0] = at[-1];
            at[-1] = scenario;
        }
    }
    return sweep;
}

static size_t steepest_of(const Summary *summary, const Sweep *sweep) {
    size_t steepest = NOT_FOUND;
    Fit most = NO_LAW;
    for (size_t i = 0; i < summary->contender_count; i++) {
        Fit fit = sweep->growths[i].fits[MEASURE_STEPS];
        bool is_steeper =
            fit.model != most.model ? fit.model > most.model : fit.parameter > most.parameter;
        if (fit.model != MODEL_UNCLEAR && (steepest == NOT_FOUND || is_steeper)) {
            steepest = i;
            most = fit;
        }
    }
    return steepest;
}

static void find_growths(const Summary *summary, Sweep *sweep) {
    Curve curve = {sweep->axis, allocate(sweep->count, sizeof(const Result *)), sweep->count};
    sweep->growths = allocate(summary->contender_count, sizeof *sweep->growths);
    for (size_t contender = 0; contender < summary->contender_count; contender++) {
        for (size_t i = 0; i < curve.count; i++)
            curve.results[i] = result_of(summary, sweep->scenarios[i], contender);
        sweep->growths[contender] = find_growth(curve);
    }
    sweep->steepest = steepest_of(summary, sweep);
    free(curve.results);
}

/* One scenario is no sweep. Nor are two, in a run with longer sweeps: they line up by chance. */
static void drop_short_sweeps(Sweeps *sweeps) {
    size_t least = 2, kept = 0;
    for (size_t i = 0; i < sweeps->count; i++)
        if (sweeps->sweeps[i].count > 2) least = 3;
    for (size_t i = 0; i < sweeps->count; i++)
        if (sweeps->sweeps[i].count < least)
            free(sweeps->sweeps[i].scenarios);
        else
            sweeps->sweeps[kept++] = sweeps->sweeps[i];
    sweeps->count = kept;
}

/* The longest time of the user's right code along the sweep, or 0. A time-out exceeds any. */
static double users_worst_ns(const Summary *summary, const Sweep *sweep) {
    double worst = 0;
    for (size_t who = 0; who < summary->contender_count; who++) {
        if (summary->run.contenders[who].is_built_in || summary->is_wrong[who]) continue;
        for (size_t i = 0; i < sweep->count; i++) {
            const Result *result = result_of(summary, sweep->scenarios[i], who);
            worst = fmax(worst, result->status == STATUS_TIMEOUT ? INFINITY : result->ns.value);
        }
    }
    return worst;
}

static bool is_more_telling(const Summary *summary, const Sweep *sweep, const Sweep *other) {
    bool starts_usual = is_usual(summary, sweep->scenarios[0]);
    if (starts_usual != is_usual(summary, other->scenarios[0])) return starts_usual;
    return users_worst_ns(summary, sweep) > users_worst_ns(summary, other);
}

Sweeps find_sweeps(const Summary *summary) {
    bool has_one_list = summary->rule->has_one_list;
    Sweeps sweeps = {.main_axis = has_one_list ? AXIS_COUNT : AXIS_LENGTH};
    for (Axis axis = AXIS_LENGTH; axis <= (has_one_list ? AXIS_COUNT : AXIS_CELLS); axis++) {
        bool *taken = allocate(summary->scenario_count, sizeof *taken);
        for (size_t first = 0; first < summary->scenario_count; first++)
            if (!taken[first])
                APPEND(sweeps.sweeps, sweeps.count, gather(summary, axis, first, taken));
        free(taken);
    }
    drop_short_sweeps(&sweeps);
    for (size_t i = 0; i < sweeps.count; i++) {
        Sweep *sweep = &sweeps.sweeps[i];
        find_growths(summary, sweep);
        if (sweep->axis == sweeps.main_axis && sweep->count > 2 &&
            (!sweeps.main || is_more_telling(summary, sweep, sweeps.main)))
            sweeps.main = sweep;
    }
    return sweeps;
}

/* An unclear law may hide any growth, but an exponential one settles the matter. */
Model steepest_law(const Sweeps *sweeps, size_t contender) {
    Model steepest = MODEL_CONSTANT;
    for (const Sweep *sweep = sweeps->sweeps; sweep < sweeps->sweeps + sweeps->count; sweep++) {
        const Growth *growth = &sweep->growths[contender];
        Model model = growth->fits[growth->surest].model;
        if (growth->is_exponential) return MODEL_EXPONENTIAL;
        if (sweep->axis == sweeps->main_axis && model > steepest) steepest = model;
    }
    return steepest;
}

bool grow_differently(const Summary *summary, const Sweeps *sweeps, size_t slow, size_t fast) {
    const double least_spread = 100; /* well beyond what tuning one method does */
    const Growth *growths = sweeps->main ? sweeps->main->growths : NULL;
    if (summary->is_wrong[slow] || summary->is_wrong[fast]) return false;
    if (growths && growths[slow].is_exponential && has_law(&growths[fast]) &&
        !growths[fast].is_exponential)
        return true;
    double least = INFINITY, most = 0;
    for (size_t i = 0; i < summary->scenario_count; i++) {
        const Result *row = result_of(summary, i, 0);
        least = fmin(least, row[slow].ns.value / time_or_bound(&row[fast]));
        most = fmax(most, time_or_bound(&row[slow]) / row[fast].ns.value);
    }
    return most > least_spread * least;
}

void sweeps_free(Sweeps *sweeps) {
    for (size_t i = 0; i < sweeps->count; i++) {
        free(sweeps->sweeps[i].scenarios);
        free(sweeps->sweeps[i].growths);
    }
    free(sweeps->sweeps);
}
