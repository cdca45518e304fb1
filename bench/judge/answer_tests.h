/* Inputs that look for wrong answers. Every word is cheap even for plain recursion from either end,
 * so that a slow program's wrong answers are found before its slowness is. */
#ifndef JUDGE_ANSWER_TESTS_H
#define JUDGE_ANSWER_TESTS_H

#include "base/label.h"
#include "base/random.h"
#include "test.h"

#include <stdbool.h>
#include <stddef.h>

/* Each fills in a test whose format is set. This one returns false past the last. */
bool answer_test(size_t index, Random *random, Test *test, Label *purpose);
/* Fresh words on which the mistakes differ from the rules and from each other. */
void telling_test(Random *random, Test *test);
void cache_test(Random *random, Test *test); /* the same for diagnose_cache */

#endif
