/* The flags that check, grade and package share. */
#ifndef JUDGING_H
#define JUDGING_H

#include <stddef.h>

#define TIMEOUT_FLAG                                                                               \
    {                                                                                              \
        "timeout", "SECONDS",                                                                      \
            "of CPU time for one input (default 10, which is Algospot's limit for all of its "     \
            "inputs together)"                                                                     \
    }
#define MEMORY_FLAG                                                                                \
    {                                                                                              \
        "memory", "MIB",                                                                           \
            "for the program, stack included (default 1024); outside Linux it is judged only "     \
            "when the program ends"                                                                \
    }
#define SEED_FLAG                                                                                  \
    { "seed", "S", "for the random tests (default 1)" }
#define FORMAT_FLAG                                                                                \
    {                                                                                              \
        "format", "judge|hasword",                                                                 \
            "hasword is for a program that reads a 5x5 board, a word and a start cell as y x, "    \
            "and prints exist or no exist"                                                         \
    }
#define INPUT_FLAG                                                                                 \
    { "input", "FILE", "run this input, such as a failing.in, in place of the tests" }
#define JOBS_FLAG                                                                                  \
    { "jobs", "N", "submissions to run at once (default: one a core, up to 8)" }
#define TRUSTED_FLAG                                                                               \
    { "trusted", NULL, "do not confine the submissions: they run with all your rights" }

#endif
