/* One round of one scenario: a sample of each contender, saved at once. */
#ifndef ROUND_H
#define ROUND_H

#include "base/error.h"
#include "base/random.h"
#include "measurement.h"
#include "plan.h"
#include "runfolder/recorder.h"
#include "worker.h"

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    Recorder recorder;
    Random random;       /* for the order of the contenders */
    Worker *workers;     /* of this round, one for each contender */
    size_t saved_inputs; /* that were answered wrongly */
    double waited_ns;    /* for the core, in this round */
} Rounds;

/* Each returns false on Ctrl-C, or on a failure of the harness's own. */

bool sample_scenario(Rounds *rounds, Measurement *row, size_t round, Error *error);
bool stop_workers(Rounds *rounds, const Plan *plan, Error *error);
/* Puts the questions that it got wrong in the run folder, and their file's name in its remark. */
bool save_if_wrong(Rounds *rounds, Measurement *it, Error *error);

#endif
