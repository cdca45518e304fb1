/* The stopwatch, on a clock that only the work moves. */
#include "base/clock.h"
#include "base/label.h"
#include "measure/measurement.h"
#include "measure/plan.h"
#include "measure/progress_bar.h"
#include "measure/timing.h"
#include "test.h"

#include <math.h>
#include <stdbool.h>

static double wall, cpu, sleeps, idle, wall_step, wall_step_change;
static bool threads;

static double read_wall(void) {
    return wall += wall_step += wall_step_change;
}

static double read_cpu(void) {
    return cpu;
}

static double read_sleeps(void) {
    return sleeps;
}

static bool has_threads(void) {
    return threads;
}

static double read_idle(int core) {
    (void)core;
    return idle;
}

static const Clock clock = {read_wall, read_cpu, read_sleeps, has_threads, read_idle, 0, 1, 0};

/* Work of 1000 ns that takes 5000 by the wall, in 1500 of which the core is idle. */
static double timed(bool does_sleep, bool with_threads) {
    wall_step = wall_step_change = 0;
    threads = with_threads;
    Stopwatch watch = stopwatch_start(&clock);
    cpu += 1000;
    wall += 5000;
    idle += 1500;
    sleeps += does_sleep;
    return stopwatch_read(&watch).ns;
}

TEST(sleep_is_charged_and_waiting_for_the_core_is_not) {
    CHECK(timed(false, false) == 1000 && timed(true, false) == 5000);
    CHECK(timed(false, true) == 1000 && timed(true, true) == 2500);
}

TEST(cpu_time_is_used_only_where_its_clock_is_fine_enough) {
    CHECK(time_without_waiting(90, 21, 0, 1) == 21 && time_without_waiting(90, 21, 30, 1) == 51);
    CHECK(time_without_waiting(90, 21, 500, 1) == 90 && time_without_waiting(90, 21, NAN, 1) == 90);
    CHECK(time_without_waiting(3e6, 0, 0, 1e7) == 3e6 && time_without_waiting(90, 20, 0, 1) == 90);
}

TEST(reading_the_clock_is_no_part_of_a_time) {
    Clock slow = clock;
    slow.reading_ns = wall_step = 25;
    wall_step_change = 0;
    Stopwatch watch = stopwatch_start(&slow);
    wall += 10;
    CHECK(stopwatch_read(&watch).ns == 10);
}

/* The clock's steps grow or shrink from one look to the next, as when the caches fill. */
static double gauge_after(double change) {
    wall_step = 1000;
    wall_step_change = change;
    return gauge_ns(&clock);
}

TEST(the_gauge_is_the_faster_of_two_passes) {
    CHECK(gauge_after(-100) == 600); /* the passes take 800 and 600 */
    CHECK(gauge_after(100) == 1200); /* and here 1200 and 1400 */
}

/* The first scenario has had 2 of 12 rounds, and the second 1 of the 3 that it can afford. */
TEST(the_time_left_is_that_of_the_rounds_to_come) {
    Plan plan = {
        .scenario_count = 3, .contender_count = 1, .rounds = 12, .rounds_may_shrink = true};
    Measurement all[3] = {{.plan = &plan, .rounds = 2, .spent_ns = 2e7},
                          {.plan = &plan, .rounds = 1, .spent_ns = 1e9},
                          {.plan = &plan}};
    CHECK_NEAR(ns_left(all), 1e8 + 2e9 + (1.2e8 + 3e9) / 2, 1e-9);
    CHECK_TEXT(progress_bar(9e9, 20.5e9).text, "[######--------------] 31%, about 21 s left");
}
