/* How much memory a piece of work adds to this process, at its peak and with its stack. */
#ifndef MEMORY_USE_H
#define MEMORY_USE_H

/* From here on the process keeps the memory that it frees, so it is no longer fit for timing. */
void start_counting_memory(void);
/* In KiB, or NAN. With Linux and glibc it is exact to the page. Elsewhere it is the growth of the
 * process's peak, which misses what fits under an earlier one. */
double memory_added(void);

#endif
