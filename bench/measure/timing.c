#include "timing.h"

#include "base/clock.h"
#include "process/cores.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

/* The least of several tries, since any of them may be interrupted. */
static double time_of_a_reading(void) {
    enum { READINGS = 16 }; /* together they outlast the tick of any usual clock */
    double least = INFINITY;
    for (int attempt = 0; attempt < READINGS; attempt++) {
        double start = now_ns(), end = start;
        for (int i = 0; i < READINGS; i++) end = now_ns();
        least = fmin(least, (end - start) / READINGS);
    }
    return least;
}

Clock system_clock(int core) {
    return (Clock){now_ns,       cpu_ns, own_sleeps,    has_used_threads,
                   core_idle_ns, core,   cpu_tick_ns(), time_of_a_reading()};
}

Stopwatch stopwatch_start(const Clock *clock) {
    Stopwatch watch = {.clock = clock, .idle_ns = NAN};
    if (clock->has_threads()) watch.idle_ns = clock->idle_ns(clock->core);
    watch.sleeps = clock->sleeps();
    watch.cpu_ns = clock->cpu_ns();
    watch.wall_ns = clock->wall_ns();
    return watch;
}

/* A thread that waits for another one seems to sleep. So code with threads is charged for sleep
 * only while its core is idle, which the system counts too coarsely to be used for all code. */
static double most_time_asleep(const Stopwatch *watch) {
    const Clock *clock = watch->clock;
    if (clock->sleeps() == watch->sleeps) return 0;
    return isnan(watch->idle_ns) ? NAN : clock->idle_ns(clock->core) - watch->idle_ns;
}

Timing stopwatch_read(const Stopwatch *watch) {
    const Clock *clock = watch->clock;
    double wall = fmax(0, clock->wall_ns() - watch->wall_ns - clock->reading_ns);
    double cpu = clock->cpu_ns() - watch->cpu_ns;
    double asleep = most_time_asleep(watch);
    return (Timing){time_without_waiting(wall, cpu, asleep, clock->cpu_tick_ns), cpu, wall};
}

/* Changing this work would make the gauge of new runs unlike that of stored ones. */
static double time_conversions(const Clock *clock) {
    volatile double sum = 0;
    Stopwatch watch = stopwatch_start(clock);
    for (int n = 1; n <= 100; n++) {
        char digits[32];
        snprintf(digits, sizeof digits, "%.15g", 1.0 / n);
        sum += strtod(digits, NULL);
    }
    (void)sum;
    return stopwatch_read(&watch).ns;
}

/* The first time also shows what the process before left in the caches, and either may be hit by an
 * interrupt. So the faster of two counts. */
double gauge_ns(const Clock *clock) {
    double first = time_conversions(clock);
    return fmin(first, time_conversions(clock));
}
