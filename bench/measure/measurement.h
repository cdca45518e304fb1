/* One contender in one scenario, from its pilot to its last round, and the ways to sample it. */
#ifndef MEASUREMENT_H
#define MEASUREMENT_H

#include "analysis/analysis.h"
#include "plan.h"
#include "stats/spikes.h"
#include "turn_plan.h"

/* A scenario whose input is ready to be handed to children. */
typedef struct {
    const PlannedScenario *planned;
    Input input;
    uint32_t *expected;
    Text text; /* the input in the judge's format, */
    int file;  /* which is also in this file */
    char fingerprint[18];
} OpenScenario;

/* Close it even on failure. */
bool scenario_open(OpenScenario *scenario, Plan *plan, const PlannedScenario *planned,
                   Error *error);
void scenario_close(OpenScenario *scenario);

/* How many times over a whole program gets an input. Start from all zeros. */
typedef struct {
    size_t count;
    bool is_settled;
    size_t failed_at; /* a larger count that it failed on, or 0 */
} Copies;

typedef struct {
    const Plan *plan;
    const OpenScenario *scenario;
    const Contender *contender;
    Sample sample;   /* the latest. Unless its status is ok, the contender has left the scenario */
    Label remark;    /* why its status is not ok */
    bool needs_more; /* rounds, for the precision of a pair */
    double spent_ns;
    Copies copies;
    Pilot pilot;
    TurnPlan turns;
    TurnHistory history;
} Measurement;

static inline bool takes_turns(const Measurement *it) {
    return it->plan->takes_turns && !is_whole_program(it->contender);
}

/* Clears the sample, for one on so many of the input's boards; 0 is all of them. */
void begin_sample(Measurement *it, size_t round, size_t boards);
Request request_for(const Measurement *it, Ask ask);
/* Sets the sample's status, and the remark, from how an observer ended and what it answered. */
void judge_reply(Measurement *it, Outcome *outcome);
/* For how long its steps may be counted, after a pass of this long; 0 if they are not counted. */
double seconds_to_count(const Measurement *it, double pass_ns);

/* ---- Each of these returns false on Ctrl-C, or on a failure of the harness's own. ---- */

/* Tries each solver once, to find its status, speed, memory and steps. The list is scenario by
 * scenario. `skip_reason` is asked just before each, and gives "" to let it run. */
bool run_pilots(Measurement *list, size_t count,
                Label (*skip_reason)(const void *context, const Measurement *it),
                const void *context, Error *error);
/* Samples them together: their processes are all alive, and take turns on one core. */
bool sample_in_turns(Measurement *const *list, size_t count, size_t round, Error *error);
/* These two sample one contender by itself, and count its steps in the first round. */
bool sample_alone(Measurement *it, Error *error);
bool sample_program(Measurement *it, Error *error);

/* A program's time on the smallest input; NAN if it fails on that. False if it cannot be run. */
bool time_start_up(const Contender *program, Limits limits, double *ns, Error *error);
/* A program's time without what others took of its core, which was idle for `idle_ns` (or NAN). */
double program_ns(Ending ending, double idle_ns);
void record_program(Sample *sample, Ending ending, double ns, size_t copies);

/* Marks both of each pair whose interval is still too wide. Returns whether there are any. */
bool mark_loose(const Analysis *analysis, Measurement *list, size_t count);

#endif
