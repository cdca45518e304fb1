#include "growth.h"

#include "base/memory.h"

#include <math.h>
#include <stdlib.h>

double position_on(Axis axis, const Scenario *scenario) {
    Shape shape = scenario->shape;
    if (axis == AXIS_CELLS) return (double)shape.rows * shape.cols;
    return (double)(axis == AXIS_LENGTH ? shape.length : shape.count);
}

/* The scenario with its place on the axis taken out. */
static Scenario across(Axis axis, Scenario scenario) {
    if (axis == AXIS_LENGTH) scenario.shape.length = 0;
    if (axis == AXIS_CELLS) scenario.shape.rows = scenario.shape.cols = 0;
    if (axis == AXIS_COUNT) scenario.shape.count = 0;
    return scenario;
}

/* Takes from the scenarios not yet `taken` those in line with the first. */
static Sweep gather(const Summary *summary, Axis axis, size_t first, bool *taken) {
    Sweep sweep = {.axis = axis};
    Scenario line = across(axis, summary->scenarios[first]);
    for (size_t scenario = first; scenario < summary->scenario_count; scenario++) {
        Scenario other = across(axis, summary->scenarios[scenario]);
        if (!same_scenario(&line, &other)) continue;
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

/* One scenario is no sweep. Nor is a pair, in a run with longer sweeps: it lines up by chance. */
static size_t least_scenarios(const Summary *summary) {
    for (size_t i = 0; i < summary->sweep_count; i++)
        if (summary->sweeps[i].count > 2) return 3;
    return 2;
}

void find_sweeps(Summary *summary) {
    Axis last = summary->rule == RULE_TABLETOP ? AXIS_COUNT : AXIS_CELLS;
    for (Axis axis = AXIS_LENGTH; axis <= last; axis++) {
        bool *taken = allocate(summary->scenario_count, sizeof *taken);
        for (size_t first = 0; first < summary->scenario_count; first++) {
            if (!taken[first])
                APPEND(summary->sweeps, summary->sweep_count, gather(summary, axis, first, taken));
        }
        free(taken);
    }
    size_t least = least_scenarios(summary), kept = 0;
    for (size_t i = 0; i < summary->sweep_count; i++) {
        Sweep sweep = summary->sweeps[i];
        if (sweep.count < least) {
            free(sweep.scenarios);
            continue;
        }
        sweep.fits = allocate(2 * summary->contender_count, sizeof *sweep.fits);
        for (size_t contender = 0; contender < summary->contender_count; contender++)
            find_laws(summary, &sweep, contender);
        summary->sweeps[kept++] = sweep;
    }
    summary->sweep_count = kept;
}

void free_sweeps(Summary *summary) {
    for (size_t i = 0; i < summary->sweep_count; i++) {
        free(summary->sweeps[i].scenarios);
        free(summary->sweeps[i].fits);
    }
    free(summary->sweeps);
}

bool counts_steps(const Summary *summary, size_t contender) {
    for (size_t i = 0; i < summary->scenario_count; i++)
        if (!isnan(result_of(summary, i, contender)->steps_per_unit)) return true;
    return !summary->contenders[contender].is_program;
}

typedef struct {
    const char *workload, *solver, *axis, *measure;
    Fit fit;
    double rows, cols, length, count; /* what the sweep holds fixed */
} Law;

static double or_unknown(double number) {
    return number > 0 ? number : NAN;
}

void growth_csv(const Summary *summary, Text *csv) {
    static const Column columns[] = {
        {"workload", COLUMN_TEXT, offsetof(Law, workload), NULL},
        {"solver", COLUMN_TEXT, offsetof(Law, solver), NULL},
        {"axis", COLUMN_TEXT, offsetof(Law, axis), NULL},
        {"measure", COLUMN_TEXT, offsetof(Law, measure), NULL},
        {"model", COLUMN_CHOICE, offsetof(Law, fit.model), model_names},
        {"parameter", COLUMN_DECIMAL, offsetof(Law, fit.parameter), NULL},
        {"scale", COLUMN_DECIMAL, offsetof(Law, fit.scale), NULL},
        {"error", COLUMN_DECIMAL, offsetof(Law, fit.error), NULL},
        {"from", COLUMN_WHOLE, offsetof(Law, fit.from), NULL},
        {"to", COLUMN_WHOLE, offsetof(Law, fit.to), NULL},
        {"rows", COLUMN_WHOLE, offsetof(Law, rows), NULL},
        {"cols", COLUMN_WHOLE, offsetof(Law, cols), NULL},
        {"length", COLUMN_WHOLE, offsetof(Law, length), NULL},
        {"count", COLUMN_WHOLE, offsetof(Law, count), NULL},
        {"reach", COLUMN_WHOLE, offsetof(Law, fit.reach), NULL},
        {"forecast", COLUMN_DECIMAL, offsetof(Law, fit.forecast), NULL},
        {0},
    };
    static const char *const axis_names[AXES] = {"length", "cells", "count"};
    csv_add_header(csv, columns);
    for (size_t i = 0; i < summary->sweep_count; i++) {
        const Sweep *sweep = &summary->sweeps[i];
        Scenario fixed = across(sweep->axis, summary->scenarios[sweep->scenarios[0]]);
        for (size_t contender = 0; contender < summary->contender_count; contender++)
            for (Measure measure = MEASURE_TIME; measure <= MEASURE_STEPS; measure++) {
                if (measure == MEASURE_STEPS && !counts_steps(summary, contender)) continue;
                Law law = {fixed.workload,
                           summary->contenders[contender].name,
                           axis_names[sweep->axis],
                           measure == MEASURE_TIME ? "time" : "steps",
                           fit_of(sweep, contender, measure),
                           or_unknown(fixed.shape.rows),
                           or_unknown(fixed.shape.cols),
                           or_unknown((double)fixed.shape.length),
                           or_unknown((double)fixed.shape.count)};
                csv_add_record(csv, columns, &law);
            }
    }
}
