/* Running a whole program many times on two files in turns. The difference may be a twentieth of
 * its start-up, so one small process starts all the runs, with no supervisor between them. */
#ifndef REPEATER_H
#define REPEATER_H

#include <stddef.h>

#define REPEATER_FLAG "--internal-repeater"

/* On standard input, followed by the two files. */
typedef struct {
    size_t sizes[2];
    double ns; /* after which it starts no further pair of runs */
} RepeatRequest;

/* On standard output: the totals for each file. */
typedef struct {
    double runs, wall_ns[2], cpu_ns[2];
    double own_cpu_ns; /* of starting them */
} RepeatTotals;

int repeater_main(char *const *command);

#endif
