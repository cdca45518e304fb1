/* Depth-first search that can stop when its budget is spent, and go on later. */
#ifndef BOGGLE_PROBE_H
#define BOGGLE_PROBE_H

#include "boggle.h"
#include "costs.h"
#include "solvers/solver.h"
#include "twin.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The cells that hold `first` and have `second` beside them, in the order of the board. */
typedef struct {
    char first, second;
    size_t next;   /* the first cell that has not been filtered */
    size_t base;   /* and, counted from this cell, */
    uint64_t kept; /* a bit for each that passed the filter and is still to be looked at */
} Scan;

typedef struct {
    int y, x;
    int move; /* the next one to try */
} Place;

/* YES with the next such cell, NO when there are no more, OPEN when the budget is spent. */
#define scan_next TWIN(scan_next)
WordStatus scan_next(Scan *scan, boggle_job *job, Place *place, ptrdiff_t *budget);

/* These keep a probe small enough for the stack, and quick to clear. */
enum {
    TRAIL = 32, /* letters of its walk that it remembers */
    PATCH = 16, /* the side of the square of cells that it can tell apart */
};

_Static_assert(PATCH <= 16, "a row of the patch is a uint16_t");

typedef struct {
    Place place;
    uint16_t tried[PATCH]; /* the cells met at this letter: bit x % PATCH of tried[y % PATCH] */
} TrailStep;

/* The letters on one side of the probe's start. Letter n of the leg is start[n * step]. */
typedef struct {
    ptrdiff_t step, length; /* the length includes the start */
    ptrdiff_t record;       /* the furthest letter that any walk has reached */
} Leg;

typedef struct {
    const char *start;
    Leg legs[2], *leg;
    Scan scan;
    bool is_unsure;         /* a walk has failed that the cache may have misled */
    ptrdiff_t n;            /* the letter that it stands on; -1 between starts */
    ptrdiff_t reached;      /* the furthest letter of this walk */
    Place origin;           /* the cell that both walks start from */
    TrailStep trail[TRAIL]; /* letter n is at n % TRAIL */
} Probe;

/* Starts at the pair word[at - 1], word[at], from whichever of the two is the scan's `first`. */
#define probe_init TWIN(probe_init)
void probe_init(Probe *probe, const char *word, size_t length, size_t at, Scan scan);
/* Each letter that it gets further than ever before adds `reward` to the budget. */
#define probe_run TWIN(probe_run)
WordStatus probe_run(Probe *probe, boggle_job *job, ptrdiff_t *budget, ptrdiff_t reward);

#endif
