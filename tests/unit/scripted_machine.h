/* A machine whose true costs are known, on which whole plans are carried out. Its observers are
 * records in this process, and only their work moves its clocks. */
#ifndef SCRIPTED_MACHINE_H
#define SCRIPTED_MACHINE_H

#include "analysis/analysis.h"
#include "analysis/findings.h"
#include "test.h"
#include "workloads/workload.h"

#include <stdbool.h>
#include <stddef.h>

#pragma GCC diagnostic ignored "-Wmissing-field-initializers"

/* A contender. Its costs are for one board, at the machine's full speed. */
typedef struct {
    const char *name;
    double ns;
    double cold_ns;    /* more, after another process has had the core */
    double fault_ns;   /* more, on each of the first three boards of a process */
    size_t rare_every; /* one call in so many costs `rare_ns` more */
    double rare_ns;
    bool remembers; /* so that a board which it has met is free */
    bool has_threads, is_wrong_at_first;
} Actor;

typedef struct {
    Actor actors[4]; /* the first is the baseline */
    const Workload *workload;
    size_t rounds;         /* 0 for the usual budget */
    double spell_ns;       /* every other spell of this length, the machine is twice as slow */
    double wait_share;     /* of wall time on top, in which other programs have the core */
    bool hides_sleeps;     /* as systems other than Linux do */
    size_t most_processes; /* 0 for no limit */
    bool is_first_look;
    bool suspends_one_pilot; /* whose clock then runs out */
} Scene;

typedef struct {
    Analysis analysis; /* of the run folder; the caller frees it */
    size_t timed_again, longest_turn_ns, most_alive;
} Performance;

Performance perform(Scene scene);

#endif
