/* The timing loop. It is given its clock, and knows nothing of what it times. docs/method.md has
 * the reasons. */
#ifndef TIMING_H
#define TIMING_H

#include <stddef.h>

typedef struct {
    double (*wall_ns)(void);
    double (*cpu_ns)(void);
    long (*sleeps)(void); /* how often the process has given up its core by itself */
    double wall_tick_ns, cpu_tick_ns;
} Clock;

Clock system_clock(void);

/* A pass runs the items from 0 up to `items`. It may be timed in several ranges. */
typedef struct {
    void (*run)(void *context, size_t first, size_t end);
    void *context;
    size_t items;
} Work;

typedef struct {
    double passes;          /* that were timed */
    double ns;              /* of one, without any wait for the core; each slice at its fastest */
    double cpu_ns, wall_ns; /* of one, on average */
} Timing;

Timing time_once(const Clock *clock, Work work);
/* After a first pass of `first_ns`: warms up, then times seven batches or more; fewer if they are
 * long. */
Timing time_warm(const Clock *clock, Work work, double first_ns);
/* Warms up, then times one batch. */
Timing time_briefly(const Clock *clock, Work work);

/* Times a fixed piece of work inside the C library. No change to this project or its compiler
 * flags moves it, so it shows how the machine's own speed drifts from run to run. */
double gauge_ns(const Clock *clock);

#endif
