#define _GNU_SOURCE /* NOLINT: the C library's own switch for sched_setaffinity */
#include "cores.h"

#ifdef __linux__
#include <sched.h>

/* The last core that is allowed: the first tends to serve more interrupts. */
int core_to_pin(void) {
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) != 0 ||
        sched_setaffinity(0, sizeof allowed, &allowed) != 0)
        return ANY_CORE;
    for (size_t core = CPU_SETSIZE; core-- > 0;)
        if (CPU_ISSET(core, &allowed)) return (int)core;
    return ANY_CORE;
}

void pin_to_core(int core) {
    if (core == ANY_CORE) return;
    cpu_set_t only;
    CPU_ZERO(&only);
    CPU_SET((size_t)core, &only);
    sched_setaffinity(0, sizeof only, &only);
}

#else

int core_to_pin(void) {
    return ANY_CORE;
}

void pin_to_core(int core) {
    (void)core;
}

#endif
