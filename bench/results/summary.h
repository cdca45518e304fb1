/* What a run's samples come to: a result for each cell and solver, and a law for each sweep. */
#ifndef SUMMARY_H
#define SUMMARY_H

#include "fit.h"
#include "run.h"
#include "statistics.h"

#define NOT_FOUND SIZE_MAX

typedef struct {
    const char *name;
    bool is_program;
} Entrant;

typedef struct {
    Cell cell;
    const char *solver;
    const Sample **samples; /* by round; none if the run never got here */
    size_t sample_count;
    Status status;
    size_t rounds;      /* that were ok */
    const char *timing; /* "in-process" or "whole-process" */
    const char *note;
    Estimate ns;
    double bound_ns; /* of a time-out: a word takes longer than this */
    double setup_ns, steps_per_word, peak_kib, gauge_ns;
    Estimate speedup;         /* over the baseline */
    Estimate program_speedup; /* of an outside program over the first one */
} Result;

typedef enum { AXIS_LENGTH, AXIS_CELLS } Axis;
typedef enum { MEASURE_TIME, MEASURE_STEPS } Measure;

/* Two or more cells that differ only along one axis, in ascending order. */
typedef struct {
    Axis axis;
    size_t *cells, count;
    Fit *fits; /* two for each entrant, by Measure */
} Sweep;

typedef struct {
    Run run;
    Cell *cells;
    size_t cell_count;
    Entrant *entrants;
    size_t entrant_count;
    size_t baseline, first_program; /* entrants, or NOT_FOUND */
    Result *results;                /* cell by cell */
    Sweep *sweeps;
    size_t sweep_count;
} Summary;

/* Whether or not these succeed, the caller frees the summary. */
bool summary_load(Summary *summary, const char *folder, Error *error);
bool summary_make(Summary *summary, Error *error); /* from its run */
void summary_free(Summary *summary);

size_t find_cell(const Summary *summary, const Cell *cell);
size_t find_entrant(const Summary *summary, const char *name);

/* auto borrows the others' methods, so it stays out of their contests. NOT_FOUND if it is absent,
 * or has fewer than two rivals. */
static inline size_t find_borrower(const Summary *summary) {
    return summary->entrant_count > 2 ? find_entrant(summary, "auto") : NOT_FOUND;
}

static inline const Result *result_of(const Summary *summary, size_t cell, size_t entrant) {
    return &summary->results[cell * summary->entrant_count + entrant];
}

static inline bool has_time(const Result *result) {
    return result->sample_count > 0 && result->status == STATUS_OK;
}

/* How many times faster `result` is than `other`, from the rounds that both took part in. */
Estimate paired_speedup(const Result *result, const Result *other);
/* Its time over the other's, paired by round where they share any; NAN if either has no time. */
double slowdown(const Result *result, const Result *other);
/* The fastest entrant of a cell, other than `except`; NOT_FOUND if none has a time. */
size_t fastest_in(const Summary *summary, size_t cell, size_t except);

/* Among the cells that the most entrants finished, the one with the widest gap between them. */
size_t widest_cell(const Summary *summary);

void find_sweeps(Summary *summary);
double position_on(Axis axis, const Cell *cell);

static inline Fit fit_of(const Sweep *sweep, size_t entrant, Measure measure) {
    return sweep->fits[2 * entrant + measure];
}

void summary_csv(const Summary *summary, Text *csv);
void growth_csv(const Summary *summary, Text *csv);

#endif
