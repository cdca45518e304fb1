/* Taking one sample: one contender, one input, one fresh process. */
#ifndef SAMPLING_H
#define SAMPLING_H

#include "contenders/contender.h"
#include "process/process.h"
#include "runfolder/sample.h"

/* An input, ready to be handed to children. */
typedef struct {
    Input input;
    size_t words, bytes;
    uint32_t *expected;
    int file;
    char fingerprint[18];
} PreparedInput;

/* Takes the input over, even on failure. */
bool prepared_input_make(PreparedInput *prepared, Input input, double timeout, Error *error);
void prepared_input_free(PreparedInput *prepared);

/* How many times over a whole program gets an input. Start from all zeros. */
typedef struct {
    size_t count;
    bool is_settled;
    size_t failed_at; /* a larger count that it failed on, or 0 */
} Copies;

/* One contender's turn at one input. */
typedef struct {
    const Contender *contender;
    const PreparedInput *prepared;
    Limits limits; /* `seconds` is the time-out of one pass */
    Copies *copies;
    Sample sample;
    Label remark; /* why its status is not ok */
} Turn;

/* Each returns false on a failure of the harness's own. */

/* Fills in the sample's status and measurements. */
bool sample_solver(Turn *turn, Error *error);
bool sample_program(Turn *turn, Error *error);
/* Fills in its steps, unless counting them takes more than `seconds`. */
bool count_solver(Turn *turn, double seconds, Error *error);
bool count_program(Turn *turn, double seconds, Error *error);

/* A program's time without what others took of its core, which was idle for `idle_ns` (or NAN). */
double program_ns(Ending ending, double idle_ns);
void record_program(Sample *sample, Ending ending, double ns, size_t copies);

/* A program's time on the smallest input; NAN if it fails on that. False if it cannot be run. */
bool time_start_up(const Contender *program, Limits limits, double *ns, Error *error);

#endif
