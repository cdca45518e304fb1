#include "memory_use.h"

#include "platform.h"

#include <math.h>
#include <stdio.h>

#if USES_LINUX && defined(__GLIBC__)
#include <malloc.h>

/* What is free is given back now, or its reuse would not show. Then the peak starts afresh. */
static void forget_earlier_use(void) {
    malloc_trim(0);
    FILE *file = fopen("/proc/self/clear_refs", "w");
    if (file) {
        fputs("5", file);
        fclose(file);
    }
}

/* The pages in use are counted exactly. Those that were given back are known only from the kernel's
 * record of the peak, which can be off by some pages. */
static double memory_in_use(void) {
    double kib = NAN;
    FILE *file = fopen("/proc/self/smaps_rollup", "r");
    if (!file) return own_peak_memory();
    for (char line[256]; fgets(line, sizeof line, file);) sscanf(line, "Anonymous: %lf", &kib);
    fclose(file);
    return kib + own_memory_given_back();
}

#else

static void forget_earlier_use(void) {}

static double memory_in_use(void) {
    return own_peak_memory();
}

#endif

static double in_use_before;

void start_counting_memory(void) {
    forget_earlier_use();
    memory_in_use(); /* which uses a little memory itself, the first time */
    in_use_before = memory_in_use();
}

double memory_added(void) {
    double added = memory_in_use() - in_use_before;
    return added < 0 ? 0 : added;
}
