#define _GNU_SOURCE /* NOLINT: the C library's own switch for sched_setaffinity */
#include "cores.h"

#include "base/label.h"
#include "platform.h"

#include <math.h>
#include <stdbool.h>
#include <sys/resource.h>

/* Other systems' counts miss some: that of macOS has neither sleeps nor waits for a thread. */
double own_sleeps(void) {
    double sleeps = NAN;
#if USES_LINUX
    struct rusage usage;
    if (getrusage(RUSAGE_SELF, &usage) == 0) sleeps = (double)usage.ru_nvcsw;
#endif
    return sleeps;
}

/* Among equals it takes the last: the first tends to serve more interrupts. */
int choose_core(const CoreState *cores, int count, int preferred) {
    const double least_share = 0.9; /* performance cores differ among themselves by less */
    double power = 0, idle = 0;
    for (int i = 0; i < count; i++) power = fmax(power, least_share * cores[i].power);
    for (int i = 0; i < count; i++)
        if (cores[i].power > power) idle = fmax(idle, cores[i].idle);
    int chosen = ANY_CORE;
    for (int i = 0; i < count && (chosen != preferred || preferred == ANY_CORE); i++)
        if (cores[i].power > power && cores[i].idle >= idle - 1) chosen = i; /* within a tick */
    return chosen;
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

/* 1 where the system does not say. */
static double core_property(size_t core, const char *name) {
    double value = 1;
    FILE *file = fopen(label("/sys/devices/system/cpu/cpu%zu/%s", core, name).text, "r");
    if (file && fscanf(file, "%lf", &value) != 1) value = 1;
    if (file) fclose(file);
    return value;
}

int idle_core(int preferred) {
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) != 0 ||
        sched_setaffinity(0, sizeof allowed, &allowed) != 0)
        return ANY_CORE;
    double before[CPU_SETSIZE] = {0}, after[CPU_SETSIZE] = {0};
    CoreState cores[CPU_SETSIZE] = {{0, 0}};
    read_idle_ticks(before);
    nanosleep(&(struct timespec){0, 40000000}, NULL);
    read_idle_ticks(after);
    for (size_t i = 0; i < CPU_SETSIZE; i++)
        if (CPU_ISSET(i, &allowed))
            cores[i] =
                (CoreState){after[i] - before[i], core_property(i, "cpu_capacity") *
                                                      core_property(i, "cpufreq/cpuinfo_max_freq")};
    return choose_core(cores, CPU_SETSIZE, preferred);
}

void pin_to_core(int core) {
    static cpu_set_t allowed;
    static bool is_pinned;
    if (!is_pinned && (core == ANY_CORE || sched_getaffinity(0, sizeof allowed, &allowed) != 0))
        return;
    cpu_set_t only;
    CPU_ZERO(&only);
    is_pinned = core != ANY_CORE;
    if (is_pinned) CPU_SET((size_t)core, &only);
    sched_setaffinity(0, sizeof only, is_pinned ? &only : &allowed);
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
