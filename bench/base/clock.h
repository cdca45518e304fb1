#ifndef CLOCK_H
#define CLOCK_H

#include <stdbool.h>

double now_ns(void);         /* monotonic */
double cpu_ns(void);         /* of all threads, even those that have ended */
double used_cpu_ns(int who); /* by RUSAGE_SELF or RUSAGE_CHILDREN */
bool has_used_threads(void); /* has any but the calling one used the CPU? */
/* The smallest step that now_ns is seen to take, and the same for cpu_ns. */
double wall_tick_ns(void);
double cpu_tick_ns(void);
/* The time of some work, without what other programs took of its core. `asleep` is the most that
 * it may have slept, or NAN. CPU time is used only if that clock is fine enough for the work. */
double time_without_waiting(double wall, double cpu, double asleep, double cpu_tick);
/* Starts one of the ITIMER_ timers, which raises its signal after this long. 0 stops it. */
void set_timer(int which, double seconds, bool repeats);

#endif
