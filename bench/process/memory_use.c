#include "memory_use.h"

#include "platform.h"

#include <math.h>
#include <stdio.h>

#if USES_LINUX && defined(__GLIBC__)
#include <limits.h>
#include <malloc.h>
#include <sys/prctl.h>

/* The kernel's own record of the peak is off by many pages. So nothing is given back, and the pages
 * are counted at the end. What was free before is given back now, or its reuse would not show. */
static void keep_freed_memory(void) {
    prctl(PR_SET_THP_DISABLE, 1, 0, 0, 0);
    malloc_trim(0);
    mallopt(M_MMAP_MAX, 0);
    mallopt(M_TRIM_THRESHOLD, INT_MAX);
}

static double memory_in_use(void) {
    double kib = NAN;
    FILE *file = fopen("/proc/self/smaps_rollup", "r");
    if (!file) return own_peak_memory();
    for (char line[256]; fgets(line, sizeof line, file);) sscanf(line, "Anonymous: %lf", &kib);
    fclose(file);
    return kib;
}

#else

static void keep_freed_memory(void) {}

static double memory_in_use(void) {
    return own_peak_memory();
}

#endif

static double in_use_before;

void start_counting_memory(void) {
    keep_freed_memory();
    memory_in_use(); /* which uses a little memory itself, the first time */
    in_use_before = memory_in_use();
}

double memory_added(void) {
    double added = memory_in_use() - in_use_before;
    return added < 0 ? 0 : added;
}
