/* The child process that times one solver once.
 *
 *     boggle-bench OBSERVER_FLAG SOLVER SECONDS MIB COUNT_STEPS < input
 *
 * It writes a Timing, then a byte for each word's answer, then (if asked, and if there is time)
 * the steps as a uint64_t. It dies of SIGALRM if one pass over the input takes too long. */
#ifndef OBSERVER_H
#define OBSERVER_H

#define OBSERVER_FLAG "--internal-observer"

typedef struct {
    double passes;               /* over the whole input, that were timed */
    double pass_ns, pass_cpu_ns; /* for one of them */
    double setup_ns;             /* for one board */
    double peak_kib;
    double gauge_ns;
} Timing;

int observer_main(char *const *arguments);

/* Times a fixed piece of work inside the C library. No change to this project or its compiler
 * flags moves it, so it shows how the machine's own speed drifts from run to run. */
double gauge_ns(void);

#endif
