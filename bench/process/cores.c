#define _GNU_SOURCE      /* NOLINT: the C library's own switch for sched_setaffinity */
#define _DARWIN_C_SOURCE /* NOLINT: and for ru_nvcsw */
#include "cores.h"

#include "platform.h"

#include <math.h>
#include <sys/resource.h>

long own_sleeps(void) {
    struct rusage usage;
    return getrusage(RUSAGE_SELF, &usage) == 0 ? usage.ru_nvcsw : 0;
}

#if USES_LINUX
#include <sched.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

/* In ticks; a core that is not listed keeps its value. */
static void read_idle_ticks(double idle[CPU_SETSIZE]) {
    FILE *file = fopen("/proc/stat", "r");
    if (!file) return;
    for (char line[256]; fgets(line, sizeof line, file) && line[0] == 'c';) {
        unsigned core = 0;
        double resting = 0, on_disk = 0;
        if (line[3] != ' ' &&
            sscanf(line, "cpu%u %*f %*f %*f %lf %lf", &core, &resting, &on_disk) == 3 &&
            core < CPU_SETSIZE)
            idle[core] = resting + on_disk;
    }
    fclose(file);
}

double core_idle_ns(int core) {
    double idle[CPU_SETSIZE];
    if (core == ANY_CORE) return NAN;
    idle[core] = NAN;
    read_idle_ticks(idle);
    return idle[core] * 1e9 / (double)sysconf(_SC_CLK_TCK);
}

/* Among equals it takes the last: the first tends to serve more interrupts. */
int idle_core(int preferred) {
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) != 0 ||
        sched_setaffinity(0, sizeof allowed, &allowed) != 0)
        return ANY_CORE;
    double before[CPU_SETSIZE] = {0}, idle[CPU_SETSIZE] = {0}, most = 0;
    read_idle_ticks(before);
    nanosleep(&(struct timespec){0, 40000000}, NULL);
    read_idle_ticks(idle);
    for (size_t core = 0; core < CPU_SETSIZE; core++) {
        idle[core] = CPU_ISSET(core, &allowed) ? idle[core] - before[core] : -INFINITY;
        most = fmax(most, idle[core]);
    }
    double enough = most - 1; /* two idle cores may differ by a tick */
    if (preferred != ANY_CORE && idle[preferred] >= enough) return preferred;
    for (int core = CPU_SETSIZE; core-- > 0;)
        if (idle[core] >= enough) return core;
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

double core_idle_ns(int core) {
    (void)core;
    return NAN;
}

int idle_core(int preferred) {
    (void)preferred;
    return ANY_CORE;
}

void pin_to_core(int core) {
    (void)core;
}

#endif
