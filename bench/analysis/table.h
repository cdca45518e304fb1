/* The table of results: a row for each scenario, and a column for each contender. */
#ifndef TABLE_H
#define TABLE_H

#include "runfolder/run.h"
#include "stats/statistics.h"

#define NOT_FOUND SIZE_MAX

typedef struct {
    const char *name;
    bool is_program;
} ContenderInfo;

typedef struct {
    Scenario scenario;
    const char *solver;
    const Sample **samples; /* by round; none if the run never got here */
    size_t sample_count;
    Status status;
    size_t rounds;      /* that were ok */
    const char *timing; /* "in-process" or "whole-process" */
    const char *note;
    double words_per_unit; /* a sample's time per word, times this, is per Summary.unit */
    Estimate ns;           /* per unit, as are the next three */
    double bound_ns;       /* of a time-out: it takes longer than this */
    double mean_ns; /* of CPU time, where that is well above `ns` round after round; else NAN */
    double steps_per_unit;
    double setup_ns, compile_ns, peak_kib, gauge_ns;
    Estimate speedup;         /* over the baseline */
    Estimate program_speedup; /* of an outside program over the first one */
} Result;

/* How much of the timed work's wall time went to other programs on its core. */
typedef struct {
    bool is_marked;   /* enough to be said at the top of every view */
    double share;     /* from 0 to 1 */
    bool is_in_times; /* version 1.0.0 did not take it off long passes */
} Disturbance;

typedef struct {
    Run run;
    RuleId rule;
    const char *unit; /* "word", or "board" under the tabletop rule */
    Disturbance disturbance;
    Scenario *scenarios;
    size_t scenario_count;
    ContenderInfo *contenders;
    size_t contender_count;
    size_t baseline, first_program; /* contenders, or NOT_FOUND */
    Result *results;                /* scenario by scenario */
    struct Sweep *sweeps;           /* growth.h */
    size_t sweep_count;
} Summary;

size_t find_scenario(const Summary *summary, const Scenario *scenario);
size_t find_contender(const Summary *summary, const char *name);

/* auto uses the others' methods, so it stays out of their contests. NOT_FOUND if it is absent,
 * or has fewer than two rivals. */
static inline size_t find_auto(const Summary *summary) {
    return summary->contender_count > 2 ? find_contender(summary, "auto") : NOT_FOUND;
}

static inline const Result *result_of(const Summary *summary, size_t scenario, size_t contender) {
    return &summary->results[scenario * summary->contender_count + contender];
}

static inline bool has_time(const Result *result) {
    return result->sample_count > 0 && result->status == STATUS_OK;
}

/* One time over the other in each round that both took part in. Returns how many there are. */
size_t ratios_by_round(const Result *above, const Result *below, double *ratios);
/* How many times faster `result` is than `other`, from the rounds that both took part in. */
Estimate paired_speedup(const Result *result, const Result *other);
/* Its time over the other's, paired by round where they share any; NAN if either has no time. */
double slowdown(const Result *result, const Result *other);
/* The fastest contender of a scenario, other than `except`; NOT_FOUND if none has a time. */
size_t fastest_in(const Summary *summary, size_t scenario, size_t except);

/* Among the scenarios that the most contenders finished, the one with the widest gap between them.
 */
size_t widest_scenario(const Summary *summary);

#endif
