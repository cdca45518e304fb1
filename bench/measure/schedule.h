/* The schedule of a run. The scenarios are opened in batches. Each batch has its pilots and then
 * its rounds, and a round samples its solvers in groups that take turns. So a scenario's rounds are
 * spread over the run, and the points of a sweep meet the same machine. */
#ifndef SCHEDULE_H
#define SCHEDULE_H

#include "measurement.h"
#include "runfolder/recorder.h"

enum { MOST_ALIVE = 128 }; /* observers in a group */

typedef struct {
    const Contender *contender;
    const PlannedScenario *planned;
} TimeOut;

typedef struct {
    Plan *plan;
    Recorder recorder;
    Random random;
    size_t baseline, most_alive, saved_inputs;
    TimeOut *time_outs; /* of earlier batches */
    size_t time_out_count;
    double start_ns;
    double waited_ns;     /* for the core, lately */
    bool *told_of_copies; /* for each contender */
    Measurement *batch;   /* scenario by scenario */
    size_t batch_size;
    const Measurement *headline; /* of them, the one that is likely to make it; or NULL */
} Schedule;

/* A family is the contenders between which a small difference is looked for: the builds or copies
 * of one solver, or else all those of a run of old against new. This is its head. */
size_t family_of(const Schedule *schedule, size_t contender);

/* Why the contender is not even tried in this scenario; "" if it is. The context is the
 * schedule. */
Label skip_reason(const void *context, const Measurement *it);

/* Takes and records the samples that are due in this round. */
bool run_round(Schedule *schedule, size_t round, Error *error);

/* ---- How many rounds each contender gets: round_budget.c ---- */

/* A user's file against built-in solvers, with nothing else asked for: the gaps are wide, and the
 * answer should come soon. */
bool is_quick(const Plan *plan);
/* The lesson's plain solver, in the scenario of the usual size where it loses most. */
const Measurement *likely_headline(const Schedule *schedule);
bool is_due(const Schedule *schedule, const Measurement *it, size_t round);
bool is_out_of_time(const Schedule *schedule, size_t round);

#endif
