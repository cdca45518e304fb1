/* How much memory a piece of work adds to this process, at its peak and with its stack. */
#ifndef PROCESS_MEMORY_USE_H
#define PROCESS_MEMORY_USE_H

void start_counting_memory(void);
/* In KiB, or NAN. Without Linux and glibc it is the growth of the process's peak, which misses what
 * fits under an earlier one. */
double memory_added(void);

#endif
