/* The timing loop, on a clock that only the work moves. */
#include "measure/timing.h"
#include "test.h"

#include <math.h>
#include <stdbool.h>

typedef struct {
    double item_ns;
    double wait_share;  /* of wall time on top, as on a shared core */
    size_t spike_every; /* calls */
    double spike_ns;
    bool sleeps;
    size_t calls;
} Script;

static double wall, cpu, cpu_tick;
static double sleeps;

static double read_wall(void) {
    return wall;
}

static double read_cpu(void) {
    return floor(cpu / cpu_tick) * cpu_tick;
}

static double read_sleeps(void) {
    return sleeps;
}

static void play(void *context, size_t first, size_t end) {
    Script *script = context;
    double ns = script->item_ns * (double)(end - first);
    if (script->spike_every && ++script->calls % script->spike_every == 0) ns += script->spike_ns;
    cpu += ns;
    wall += ns * (1 + script->wait_share);
    sleeps += script->sleeps;
}

static Timing warm(const Clock *clock, Work work) {
    return time_warm(clock, work, time_once(clock, work).ns);
}

static Timing timed(Timing (*method)(const Clock *, Work), Script script, size_t items,
                    double tick) {
    wall = cpu = 0;
    cpu_tick = tick;
    return method(&(Clock){read_wall, read_cpu, read_sleeps, 1, tick},
                  (Work){play, &script, items});
}

TEST(a_short_pass_is_repeated_and_divided) {
    Timing timing = timed(warm, (Script){.item_ns = 50}, 4, 1);
    CHECK(timing.ns == 200 && timing.cpu_ns == 200 && timing.wall_ns == 200);
    CHECK(timing.passes == 17 * 600); /* slices of 0.12 ms, until 2 ms are used */
}

TEST(a_long_pass_is_cut_into_slices_and_added_up) {
    Timing timing = timed(warm, (Script){.item_ns = 1000}, 1003, 1);
    CHECK(timing.ns == 1003000 && timing.passes == 7);
    CHECK(timed(warm, (Script){.item_ns = 5e6}, 1, 1).passes == 2); /* 8 ms are enough */
    CHECK(timed(warm, (Script){.item_ns = 1000}, 3001, 1).ns == 3001000);
}

TEST(waiting_for_the_core_counts_in_no_pass_long_or_short) {
    Timing once = timed(time_once, (Script){.item_ns = 1e9, .wait_share = 2}, 1, 1);
    CHECK(once.ns == 1e9 && once.wall_ns == 3e9 && once.passes == 1);
    Timing often = timed(warm, (Script){.item_ns = 50, .wait_share = 2}, 4, 1);
    CHECK(often.ns == 200 && often.wall_ns == 600);
}

TEST(the_wall_clock_counts_for_sleep_and_where_cpu_time_is_coarse) {
    CHECK(timed(time_once, (Script){.item_ns = 1e6, .wait_share = 2, .sleeps = true}, 1, 1).ns ==
          3e6);
    CHECK(timed(warm, (Script){.item_ns = 50}, 4, 1e7).ns == 200);
}

TEST(a_cost_paid_now_and_then_shows_in_the_mean) {
    Timing timing = timed(warm, (Script){.item_ns = 2e5, .spike_every = 5, .spike_ns = 1e6}, 1, 1);
    CHECK(timing.ns == 2e5 && timing.passes == 7);
    CHECK_NEAR(timing.cpu_ns, 2e5 + 1e6 / 7, 1e-12);
}

/* The clock's steps grow or shrink from one look to the next, as when the caches fill. */
static double wall_step, wall_step_change;

static double read_drifting_wall(void) {
    return wall += wall_step += wall_step_change;
}

static double gauge_after(double change) {
    cpu = 0, cpu_tick = 1, wall_step = 1000, wall_step_change = change;
    return gauge_ns(&(Clock){read_drifting_wall, read_cpu, read_sleeps, 1, 1});
}

TEST(the_gauge_is_the_faster_of_two_passes) {
    CHECK(gauge_after(-100) == 500); /* the passes take 700 and 500 */
    CHECK(gauge_after(100) == 1300); /* and here 1300 and 1500 */
}
