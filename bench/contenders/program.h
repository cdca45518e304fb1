/* Running a contender that is a whole program. Each returns false on Ctrl-C, or if it cannot be
 * run. */
#ifndef CONTENDERS_PROGRAM_H
#define CONTENDERS_PROGRAM_H

#include "base/error.h"
#include "contender.h"
#include "problem/input.h"
#include "process/process.h"

#include <stdbool.h>

bool program_time(const Contender *program, Limits limits, const Input *input, Outcome *outcome,
                  double *ns, Error *error);
/* Fails if the program is not there. Whether it works is not looked at. */
bool program_check_start(const Contender *program, Limits limits, Error *error);
/* NAN if it fails. */
bool program_count(const Contender *program, Limits limits, const Input *input, double *steps,
                   Error *error);

/* The means of one run. */
typedef struct {
    double runs;                /* of each input; 0 if the program failed in one */
    double short_ns;            /* on the short input */
    double ns, cpu_ns, wall_ns; /* on the long one, beyond that */
} ProgramTimes;

/* Runs it on the two inputs in turns for about `ns`, without looking at its output. */
bool program_repeat(const Contender *program, Limits limits, const Input *short_input,
                    const Input *long_input, double ns, ProgramTimes *times, Error *error);

#endif
