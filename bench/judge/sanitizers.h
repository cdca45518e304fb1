/* Finding the line at fault, with AddressSanitizer and UndefinedBehaviorSanitizer. */
#ifndef JUDGE_SANITIZERS_H
#define JUDGE_SANITIZERS_H

#include "base/random.h"
#include "check.h"
#include "contenders/build.h"

/* On the failure's input, and then on short tests. */
void look_for_fault(Build *build, Random *random, Check *check);

#endif
