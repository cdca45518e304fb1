/* What auto's methods share. They work on a word by turns, and each turn has a budget of time. */
#ifndef BOGGLE_COSTS_H
#define BOGGLE_COSTS_H

/* What is known of a word after a turn. OPEN means that it is not settled yet. */
typedef enum { OPEN, NO, YES } WordStatus;

/* A solver has no clock, so it estimates its time from the work that it does. The unit of costs and
 * budgets is the time to advance one vector of simd's bits by a letter: about a nanosecond. */
enum {
    CELL_COST = 6,       /* to advance one listed cell */
    LIST_COST = 12,      /* to advance a list at all */
    SWITCH_COST = 50,    /* to make a list, besides two sweeps of the bits */
    STEP_COST = 8,       /* for a probe to go on to a neighbour */
    TURN_COST = 24,      /* to start, turn back or find a letter: a mispredicted branch */
    FILTER_COST = 12,    /* to test 64 cells for a pair of letters */
    PAIRS_PER_UNIT = 4,  /* of a word, that are looked up among those already known */
    CELLS_PER_UNIT = 64, /* that memchr passes over */
};

#endif
