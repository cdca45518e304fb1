/* A sample of a whole program. It gets so many different boards that start-up is the small part of
 * its time. Each function returns false on Ctrl-C, or if the program cannot be run. */
#ifndef SAMPLE_PROGRAM_H
#define SAMPLE_PROGRAM_H

#include "base/error.h"
#include "measurement.h"
#include "process/process.h"

#include <stdbool.h>
#include <stddef.h>

bool check_program_runs(Measurement *it, Error *error);
/* Runs it once on these boards, and sets its status. */
bool try_program(Measurement *it, Limits limits, size_t first, size_t boards, Error *error);
bool sample_program(Measurement *it, Error *error);

#endif
