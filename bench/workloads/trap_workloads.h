/* The traps as workloads, each with its word forwards and backwards. */
#ifndef TRAP_WORKLOADS_H
#define TRAP_WORKLOADS_H

#include "base/label.h"
#include "workload.h"

#include <stddef.h>

/* Those that registry.def does not have; NULL past the last. */
const Workload *extra_trap_at(size_t index);
/* Under the reuse rule; NULL if no trap has the name. */
const Workload *trap_named(const char *name);
/* Such as "plain recursion from the word's last letter". */
Label defeated_search(const Workload *trap);

#endif
