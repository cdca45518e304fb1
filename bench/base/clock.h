#ifndef CLOCK_H
#define CLOCK_H

#include <stdbool.h>

double now_ns(void);         /* monotonic */
double cpu_ns(void);         /* of all threads, even those that have ended */
double used_cpu_ns(int who); /* by RUSAGE_SELF or RUSAGE_CHILDREN */
bool has_used_threads(void); /* has any but the calling one used the CPU? */
/* The smallest step that one of these clocks is seen to take. */
double clock_tick_ns(double (*clock)(void));
/* Starts one of the ITIMER_ timers, which raises its signal after this long. 0 stops it. */
void set_timer(int which, double seconds, bool repeats);

#endif
