#include "timing.h"

#include "base/clock.h"
#include "process/cores.h"

#include <math.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

enum { MOST_SLICES = 64 };
static const double ENOUGH_NS = 8e6; /* of batches, after which no further one is started */

Clock system_clock(void) {
    return (Clock){now_ns, cpu_ns, own_sleeps, clock_tick_ns(now_ns), clock_tick_ns(cpu_ns)};
}

typedef struct {
    const Clock *clock;
    Work work;
    long sleeps; /* at the start */
} Stopwatch;

static Stopwatch stopwatch_for(const Clock *clock, Work work) {
    return (Stopwatch){clock, work, clock->sleeps()};
}

/* The wall clock is the finer one, but runs on while another program has the core. Then CPU time
 * takes its place, unless that is too coarse or the work chose to sleep. */
static double time_slice(const Stopwatch *watch, size_t first, size_t end, size_t passes) {
    const Clock *clock = watch->clock;
    Work work = watch->work;
    double cpu_start = clock->cpu_ns(), start = clock->wall_ns();
    for (size_t i = 0; i < passes; i++) work.run(work.context, first, end);
    double wall = clock->wall_ns() - start, cpu = clock->cpu_ns() - cpu_start;
    bool waited = cpu < wall && cpu > 20 * clock->cpu_tick_ns && clock->sleeps() == watch->sleeps;
    return waited ? cpu : wall;
}

/* A batch is many passes over a short input, or one pass over a long one, timed in slices. */
typedef struct {
    size_t passes, slices;
} Batch;

static Batch sliced_pass(size_t items, double pass_ns, double slice_ns) {
    return (Batch){1, (size_t)fmax(1, fmin(pass_ns / slice_ns, fmin((double)items, MOST_SLICES)))};
}

/* Finds the batch whose slices take at least this long. It is also the warm-up. */
static Batch calibrate(const Stopwatch *watch, double slice_ns) {
    size_t items = watch->work.items, passes = 1;
    double ns = 0;
    while ((ns = time_slice(watch, 0, items, passes)) < slice_ns)
        passes = (size_t)ceil((double)passes * fmin(1.2 * slice_ns / ns, 16));
    return passes > 1 ? (Batch){passes, 1} : sliced_pass(items, ns, slice_ns);
}

/* Whatever else the machine does can only add time, so each slice counts at its fastest. */
static Timing time_batches(const Stopwatch *watch, Batch batch, size_t least_batches,
                           double least_ns) {
    const Clock *clock = watch->clock;
    size_t items = watch->work.items, batches = 0;
    double fastest[MOST_SLICES] = {0}, used = 0;
    double cpu_start = clock->cpu_ns(), start = clock->wall_ns();
    do {
        for (size_t i = 0; i < batch.slices; i++) {
            double ns = time_slice(watch, items * i / batch.slices, items * (i + 1) / batch.slices,
                                   batch.passes);
            fastest[i] = batches == 0 ? ns : fmin(fastest[i], ns);
            used += ns;
        }
        batches++;
    } while (used < ENOUGH_NS && (batches < least_batches || used < least_ns));
    Timing timing = {.passes = (double)(batches * batch.passes)};
    timing.wall_ns = (clock->wall_ns() - start) / timing.passes;
    timing.cpu_ns = (clock->cpu_ns() - cpu_start) / timing.passes;
    for (size_t i = 0; i < batch.slices; i++) timing.ns += fastest[i] / (double)batch.passes;
    return timing;
}

static double least_slice_ns(const Clock *clock) {
    return fmax(1e5, 1000 * clock->wall_tick_ns);
}

Timing time_once(const Clock *clock, Work work) {
    Stopwatch watch = stopwatch_for(clock, work);
    return time_batches(&watch, (Batch){1, 1}, 1, 0);
}

/* A first pass of many slices was warm-up enough. Half of it is allowed for its cold start. */
Timing time_warm(const Clock *clock, Work work, double first_ns) {
    Stopwatch watch = stopwatch_for(clock, work);
    double slice_ns = least_slice_ns(clock);
    Batch batch = first_ns > 20 * slice_ns ? sliced_pass(work.items, first_ns / 2, slice_ns)
                                           : calibrate(&watch, slice_ns);
    return time_batches(&watch, batch, 7, 2e6);
}

Timing time_briefly(const Clock *clock, Work work) {
    Stopwatch watch = stopwatch_for(clock, work);
    return time_batches(&watch, calibrate(&watch, least_slice_ns(clock)), 1, 0);
}

static void convert_numbers(void *sum, size_t first, size_t end) {
    (void)first, (void)end;
    for (int n = 1; n <= 100; n++) {
        char digits[32];
        snprintf(digits, sizeof digits, "%.15g", 1.0 / n);
        *(double *)sum += strtod(digits, NULL);
    }
}

/* A clock that ticks in microseconds needs several passes to a slice. */
double gauge_ns(const Clock *clock) {
    double sum = 0;
    Stopwatch watch = stopwatch_for(clock, (Work){convert_numbers, &sum, 1});
    return time_batches(&watch, calibrate(&watch, 200 * clock->wall_tick_ns), 4, 0).ns;
}
