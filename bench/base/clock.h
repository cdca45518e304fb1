#ifndef CLOCK_H
#define CLOCK_H

#include <stdbool.h>
#include <sys/time.h>

double now_ns(void); /* monotonic */
double cpu_ns(void); /* of this thread */
/* The smallest step that one of those is seen to take. */
double clock_tick_ns(double (*clock)(void));
/* Starts one of the ITIMER_ timers, which raises its signal after this long. 0 stops it. */
void set_timer(int which, double seconds, bool repeats);

#endif
