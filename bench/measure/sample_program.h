/* A sample of a whole program: what a file of the judge's kind takes it beyond a file of one short
 * word. Each function returns false on Ctrl-C, or if the program cannot be run. */
#ifndef SAMPLE_PROGRAM_H
#define SAMPLE_PROGRAM_H

#include "base/error.h"
#include "measurement.h"
#include "questions.h"
#include "timing.h"

#include <stdbool.h>
#include <stddef.h>

/* Runs it once on these questions, which it takes over, and sets its status. `run` may be NULL. */
bool try_program(Measurement *it, double seconds, Excerpt questions, Timing *run, Error *error);
/* Gives each of them its sample. They take turns, as functions do. */
bool sample_programs(Measurement *const *list, size_t count, Error *error);

#endif
