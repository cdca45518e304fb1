#ifndef CLOCK_H
#define CLOCK_H

double now_ns(void); /* monotonic */
double cpu_ns(void); /* of this process */
/* The smallest step that now_ns is seen to take. */
double clock_resolution_ns(void);
/* Raises SIGALRM after this long; 0 cancels. */
void set_alarm(double seconds);

#endif
