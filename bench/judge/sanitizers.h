/* Finding the line at fault, with AddressSanitizer and UndefinedBehaviorSanitizer. */
#ifndef JUDGE_SANITIZERS_H
#define JUDGE_SANITIZERS_H

#include "base/random.h"
#include "check.h"
#include "contenders/build.h"
#include "test.h"

/* On the failure's input, and then on short tests. `passed` is a test that it passed, or empty. */
void look_for_fault(Build *build, const Test *passed, Random *random, Check *check);

#endif
