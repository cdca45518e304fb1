/* The table of results: a row for each scenario, and a column for each contender. */
#ifndef TABLE_H
#define TABLE_H

#include "run.h"
#include "statistics.h"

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
    Estimate ns;
    double bound_ns; /* of a time-out: a word takes longer than this */
    double setup_ns, steps_per_word, peak_kib, gauge_ns;
    Estimate speedup;         /* over the baseline */
    Estimate program_speedup; /* of an outside program over the first one */
} Result;

typedef struct {
    Run run;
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
