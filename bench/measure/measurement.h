/* One contender in one scenario, from its pilot to its last round. */
#ifndef MEASUREMENT_H
#define MEASUREMENT_H

#include "base/label.h"
#include "contenders/contender.h"
#include "contenders/protocol.h"
#include "plan.h"
#include "process/process.h"
#include "questions.h"
#include "runfolder/sample.h"
#include "timing.h"
#include "turn_plan.h"

#include <stdbool.h>
#include <stddef.h>

/* What is known of it besides its time. For one that takes turns, the pilot finds this out. */
typedef struct {
    double setup_ns, first_call_ns, extra_kib, peak_kib, table_bytes;
    double steps[2]; /* on the pass, by two separate counts; NAN for one that was not made */
} Preliminaries;

/* A run's measurements are one array, scenario by scenario. */
typedef struct {
    const Plan *plan;
    const PlannedScenario *planned;
    const Contender *contender;
    const OpenScenario *scenario; /* only while its section is being measured */
    Pace pace;
    Preliminaries found;
    size_t pass_boards; /* the scenario's, or fewer if it is too slow for them */
    Questions asked;    /* of its latest process */
    Sample sample;      /* the latest. Unless its status is ok, it has left the scenario */
    Label remark;       /* why its status is not ok */
    double spent_ns, timed_boards; /* in its samples so far */
    bool needs_more;               /* rounds, for the precision of a pair */
    /* These two are for a whole program. */
    double board_work_ns;   /* its time for a board, without start-up; 0 until that is known */
    bool needs_judges_size; /* it has failed on more than the judge's 50 cases */
} Measurement;

static inline bool takes_turns(const Measurement *it) {
    return it->plan->takes_turns && !is_whole_program(it->contender);
}

Measurement measurement_new(const Plan *plan, const OpenScenario *scenario,
                            const Contender *contender);
/* Clears the sample, and chooses the boards to be asked. */
void begin_sample(Measurement *it, size_t round, size_t first, size_t boards);
/* Fills in the sample from the total time of so many boards, and from what was found. */
void end_sample(Measurement *it, Timing total, size_t boards);

Request request_for(const Measurement *it, Ask ask);
/* Sets the sample's status, and the remark, from how an observer ended and what it answered. */
void judge_reply(Measurement *it, Outcome *outcome);

/* How often its steps are counted: a user's file twice, since its steps may depend on chance. */
size_t counts_wanted(const Measurement *it);

#endif
