/* Finding a run's sweeps, and fitting a law to each entrant along each. */
#include "base/memory.h"
#include "summary.h"

#include <math.h>
#include <stdlib.h>

double position_on(Axis axis, const Cell *cell) {
    Shape shape = cell->shape;
    return axis == AXIS_LENGTH ? (double)shape.length : (double)shape.rows * shape.cols;
}

/* The cell with its place on the axis taken out. */
static Cell across(Axis axis, Cell cell) {
    if (axis == AXIS_LENGTH)
        cell.shape.length = 0;
    else
        cell.shape.rows = cell.shape.cols = 0;
    return cell;
}

/* With `net`, an outside program's time less its start-up, where that is the smaller part. */
static double height_of(const Result *result, Measure measure, bool net) {
    if (measure == MEASURE_STEPS) return result->steps_per_word;
    if (!net || !has_time(result)) return result->ns.value;
    double start_up = result->setup_ns / (double)result->samples[0]->words;
    return result->ns.value > 2 * start_up ? result->ns.value - start_up : NAN;
}

static Fit fit_entrant(const Summary *summary, const Sweep *sweep, size_t entrant, Measure measure,
                       bool net) {
    double *x = allocate(2 * sweep->count, sizeof *x), *y = x + sweep->count;
    size_t count = 0, zeros = 0;
    for (size_t i = 0; i < sweep->count; i++) {
        const Result *result = result_of(summary, sweep->cells[i], entrant);
        x[count] = position_on(sweep->axis, &result->cell);
        y[count] = height_of(result, measure, net);
        zeros += y[count] == 0;
        count += y[count] > 0;
    }
    Fit fit = fit_growth(x, y, count, measure == MEASURE_STEPS);
    if (count == 0 && zeros > 2) fit = (Fit){MODEL_CONSTANT, 0, 0, 0, NAN, NAN};
    free(x);
    return fit;
}

static void fit_sweep(const Summary *summary, Sweep *sweep) {
    sweep->fits = allocate(2 * summary->entrant_count, sizeof *sweep->fits);
    for (size_t entrant = 0; entrant < summary->entrant_count; entrant++) {
        Fit *fits = &sweep->fits[2 * entrant];
        bool is_program = summary->entrants[entrant].is_program;
        fits[MEASURE_STEPS] = fit_entrant(summary, sweep, entrant, MEASURE_STEPS, false);
        fits[MEASURE_TIME] = fit_entrant(summary, sweep, entrant, MEASURE_TIME, is_program);
        if (!is_program || fits[MEASURE_TIME].model != MODEL_UNCLEAR) continue;
        Fit whole = fit_entrant(summary, sweep, entrant, MEASURE_TIME, false);
        if (whole.model == MODEL_CONSTANT) fits[MEASURE_TIME] = whole; /* it is all start-up */
    }
}

/* Takes from the cells not yet `taken` those in line with the first. */
static Sweep gather(const Summary *summary, Axis axis, size_t first, bool *taken) {
    Sweep sweep = {.axis = axis};
    Cell line = across(axis, summary->cells[first]);
    for (size_t cell = first; cell < summary->cell_count; cell++) {
        Cell other = across(axis, summary->cells[cell]);
        if (!same_cell(&line, &other)) continue;
        taken[cell] = true;
        APPEND(sweep.cells, sweep.count, cell);
        double place = position_on(axis, &summary->cells[cell]);
        for (size_t *at = &sweep.cells[sweep.count - 1];
             at > sweep.cells && position_on(axis, &summary->cells[at[-1]]) > place; at--) {
            at[0] = at[-1];
            at[-1] = cell;
        }
    }
    return sweep;
}

/* One cell is no sweep. Nor is a pair, in a run with longer sweeps: it lines up by chance. */
static size_t least_cells(const Summary *summary) {
    for (size_t i = 0; i < summary->sweep_count; i++)
        if (summary->sweeps[i].count > 2) return 3;
    return 2;
}

void find_sweeps(Summary *summary) {
    for (Axis axis = AXIS_LENGTH; axis <= AXIS_CELLS; axis++) {
        bool *taken = allocate(summary->cell_count, sizeof *taken);
        for (size_t first = 0; first < summary->cell_count; first++) {
            if (!taken[first])
                APPEND(summary->sweeps, summary->sweep_count, gather(summary, axis, first, taken));
        }
        free(taken);
    }
    size_t least = least_cells(summary), kept = 0;
    for (size_t i = 0; i < summary->sweep_count; i++) {
        Sweep sweep = summary->sweeps[i];
        if (sweep.count < least) {
            free(sweep.cells);
            continue;
        }
        fit_sweep(summary, &sweep);
        summary->sweeps[kept++] = sweep;
    }
    summary->sweep_count = kept;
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
        {0},
    };
    csv_add_header(csv, columns);
    for (size_t i = 0; i < summary->sweep_count; i++) {
        const Sweep *sweep = &summary->sweeps[i];
        Cell fixed = across(sweep->axis, summary->cells[sweep->cells[0]]);
        for (size_t entrant = 0; entrant < summary->entrant_count; entrant++)
            for (Measure measure = MEASURE_TIME; measure <= MEASURE_STEPS; measure++) {
                if (measure == MEASURE_STEPS && summary->entrants[entrant].is_program) continue;
                Law law = {fixed.workload,
                           summary->entrants[entrant].name,
                           sweep->axis == AXIS_LENGTH ? "length" : "cells",
                           measure == MEASURE_TIME ? "time" : "steps",
                           fit_of(sweep, entrant, measure),
                           or_unknown(fixed.shape.rows),
                           or_unknown(fixed.shape.cols),
                           or_unknown((double)fixed.shape.length),
                           (double)fixed.shape.count};
                csv_add_record(csv, columns, &law);
            }
    }
}
