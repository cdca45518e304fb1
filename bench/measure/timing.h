/* The stopwatch. It is given its clock, and knows nothing of what it times.
 * docs/reference/method.md has the reasons. */
#ifndef TIMING_H
#define TIMING_H

#include <stdbool.h>

typedef struct {
    double (*wall_ns)(void);
    double (*cpu_ns)(void);
    double (*sleeps)(void); /* how often the process has given up its core by itself, or NAN */
    bool (*has_threads)(void);
    double (*idle_ns)(int core);
    int core;
    double cpu_tick_ns;
    double reading_ns; /* what it takes to read the wall clock */
} Clock;

Clock system_clock(int core);

typedef struct {
    double ns;              /* without any wait for the core */
    double cpu_ns, wall_ns; /* by each clock */
} Timing;

typedef struct {
    const Clock *clock;
    double sleeps, idle_ns, cpu_ns, wall_ns;
} Stopwatch;

Stopwatch stopwatch_start(const Clock *clock);
Timing stopwatch_read(const Stopwatch *watch);

/* The gauge is a fixed piece of work in the C library. No change to this project or its compiler
 * flags moves its time, so that shows the machine's own speed at this moment. */
double gauge_ns(const Clock *clock);

#endif
