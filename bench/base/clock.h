#ifndef CLOCK_H
#define CLOCK_H

double now_ns(void); /* monotonic */
double cpu_ns(void); /* of this thread */
/* The smallest step that one of those is seen to take. */
double clock_tick_ns(double (*clock)(void));
/* Raises SIGALRM after this long; 0 cancels. */
void set_alarm(double seconds);

#endif
