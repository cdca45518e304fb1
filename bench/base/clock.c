#include "clock.h"

#include <math.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <time.h>

static double read_clock(clockid_t clock) {
    struct timespec time = {0, 0};
    clock_gettime(clock, &time);
    return (double)time.tv_sec * 1e9 + (double)time.tv_nsec;
}

double now_ns(void) {
    return read_clock(CLOCK_MONOTONIC);
}

double used_cpu_ns(int who) {
    struct rusage usage;
    if (getrusage(who, &usage) != 0) return NAN;
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1e9 +
           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) * 1e3;
}

/* On Linux, CLOCK_PROCESS_CPUTIME_ID moves only every few milliseconds while a CPU timer is set. */
double cpu_ns(void) {
    return used_cpu_ns(RUSAGE_SELF);
}

bool has_used_threads(void) {
    double of_all = cpu_ns();
    return of_all > read_clock(CLOCK_THREAD_CPUTIME_ID);
}

static double tick_of(double (*clock)(void)) {
    double smallest = INFINITY;
    for (int i = 0; i < 4; i++) {
        double start = clock(), step = 0;
        while (step == 0) step = clock() - start;
        smallest = fmin(smallest, step);
    }
    return smallest;
}

double wall_tick_ns(void) {
    return tick_of(now_ns);
}

double cpu_tick_ns(void) {
    static double tick; /* finding it takes several ticks */
    if (tick == 0) tick = tick_of(cpu_ns);
    return tick;
}

double time_without_waiting(double wall, double cpu, double asleep, double cpu_tick) {
    const double least_ticks = 20; /* so that being a tick off is an error of at most 5% */
    bool has_waited = cpu + asleep + 2 * cpu_tick < wall;
    return has_waited && cpu > least_ticks * cpu_tick ? cpu + asleep : wall;
}

void set_timer(int which, double seconds, bool repeats) {
    double whole = floor(seconds);
    struct timeval time = {(time_t)whole, (suseconds_t)((seconds - whole) * 1e6)};
    struct itimerval timer = {.it_value = time};
    if (repeats) timer.it_interval = time;
    setitimer(which, &timer, NULL);
}
