/* A machine whose true costs are known, on which whole plans are carried out. Its workers are
 * records in this process, and only their work moves its clocks. */
#ifndef SCRIPTED_MACHINE_H
#define SCRIPTED_MACHINE_H

#include "analysis/analysis.h"
#include "analysis/findings.h"
#include "problem/input.h"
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
    double set_up_ns;  /* more, on the first question of a process that is not a short word */
    size_t rare_every; /* one call in so many costs `rare_ns` more */
    double rare_ns;
    double hard_ns;   /* more, for a word with AAAA in it */
    double learnt_ns; /* instead, for a question that it met among its last 40 */
    double kib;       /* that it uses */
    bool is_file;     /* of a user, so that it takes the quiz */
    bool remembers;   /* so that a question which it has met is free */
    bool keeps_last;  /* the same for the latest one */
    bool has_threads; /* for which it seems to sleep */
    bool always_says_no, hangs_on_a_yes;
    size_t killed_at; /* a request, counted through the run, at which it is killed from outside */
} Actor;

typedef struct {
    Actor actors[4]; /* the first is the baseline */
    const Workload *workload;
    Shape shapes[4];        /* by default one, with 3 letters on 5x5 */
    Input input;            /* in place of the workload */
    size_t rounds;          /* 0 for the usual budget */
    double spell_ns;        /* every other spell of this length, the machine is twice as slow */
    double wait_share;      /* of wall time on top, in which other programs have the core */
    double cpu_tick_ns;     /* 0 for an exact clock */
    bool hides_sleeps;      /* as systems other than Linux do */
    bool suspends_one_turn; /* whose time then includes the suspension */
} Scene;

typedef struct {
    Analysis analysis; /* of the run folder; the caller frees it */
    size_t timed_again, longest_turn_ns, largest_turn, timing_workers, untimed_boards;
} Performance;

Performance perform(Scene scene);

#endif
