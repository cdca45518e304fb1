/* Full-size inputs that look for exponential time. Each case is one trap, turned and relettered at
 * random, so that remembering earlier cases does not help. */
#ifndef JUDGE_TIMING_TESTS_H
#define JUDGE_TIMING_TESTS_H

#include "base/label.h"
#include "base/random.h"
#include "test.h"

#include <stdbool.h>
#include <stddef.h>

/* Fills in a test whose format is set. Returns false past the last. */
bool timing_test(size_t index, Random *random, Test *test, Label *defeats);

#endif
