/* What auto's methods share, which work on a word by turns. */
#ifndef BOGGLE_OUTCOME_H
#define BOGGLE_OUTCOME_H

typedef enum { OPEN, NO, YES } Outcome;

/* Costs and budgets are in the time of one vector of a dense advance: about a nanosecond. */
enum {
    CELL_COST = 6,     /* to advance one listed cell */
    LIST_COST = 12,    /* to advance a list at all */
    SWITCH_COST = 50,  /* to make a list, besides two sweeps of the bits */
    STEP_COST = 8,     /* for a probe to go on to a neighbour */
    TURN_COST = 24,    /* for it to start from a cell, or turn back: a mispredicted branch */
    SIFT_COST = 12,    /* to sift 64 cells for a pair of letters */
    PAIRS_A_COST = 4,  /* of a word, that are looked up among those already known */
    CELLS_A_COST = 64, /* that memchr passes over */
};

#endif
