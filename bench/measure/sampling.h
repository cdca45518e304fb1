/* Taking one sample: one contender, one input, one fresh process. */
#ifndef SAMPLING_H
#define SAMPLING_H

#include "process/process.h"
#include "results/run.h"

/* A registered solver, or an outside program's shell command. */
typedef struct {
    char *name;
    const boggle_solver *solver;
    char *command;
} Contender;

/* An input, ready to be handed to children. */
typedef struct {
    Input input;
    size_t words, bytes;
    bool *expected;
    int file;
    char fingerprint[18];
} PreparedInput;

/* Takes the input over, even on failure. */
bool prepared_input_make(PreparedInput *prepared, Input input, Error *error);
void prepared_input_free(PreparedInput *prepared);

/* Fills in the status and the measurements; `remark` says why a status is not ok. Steps are counted
 * in round 1. False on a failure of the harness's own. */
bool take_sample(const Contender *contender, const PreparedInput *prepared, Limits limits,
                 Sample *sample, Label *remark, Error *error);

/* An outside program's time on the smallest input; NAN if it fails on that. False if it cannot be
 * run at all. */
bool time_start_up(const Contender *program, Limits limits, double *ns, Error *error);

#endif
