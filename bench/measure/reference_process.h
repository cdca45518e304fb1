/* The right answers to an input. A reference that can take exponential time runs in a child. */
#ifndef REFERENCE_PROCESS_H
#define REFERENCE_PROCESS_H

#include "base/error.h"
#include "problem/input.h"

#include <stdint.h>

#define REFERENCE_FLAG "--internal-reference"

/* For the caller to free; NULL after a failure. `timeout` is that of the solvers. */
uint32_t *find_right_answers(const Input *input, double timeout, Error *error);
int reference_main(const char *rule_number);

#endif
