/* One round over a section of scenarios: a sample of each contender that is due, saved at once. */
#ifndef ROUND_H
#define ROUND_H

#include "base/error.h"
#include "base/random.h"
#include "measurement.h"
#include "runfolder/recorder.h"

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    Recorder recorder;
    Random random;       /* for the order of each round */
    size_t most_alive;   /* observers at once; it falls if the system refuses so many */
    size_t saved_inputs; /* that were answered wrongly */
    double waited_ns;    /* for the core, in the latest round */
} Rounds;

bool run_round(Rounds *rounds, Measurement *section, size_t count, size_t round, Error *error);
/* Puts the questions that it got wrong in the run folder, and their file's name in its remark. */
bool save_if_wrong(Rounds *rounds, Measurement *it, Error *error);

#endif
