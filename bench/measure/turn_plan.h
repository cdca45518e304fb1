/* How a sample is cut into turns, and the order in which the turns come. Pure functions;
 * docs/reference/method.md gives the reasons. */
#ifndef TURN_PLAN_H
#define TURN_PLAN_H

#include "contenders/protocol.h"

#include <stdbool.h>
#include <stddef.h>

/* What the plan needs to know of a contender. */
typedef struct {
    double board_ns;  /* about how long a board takes it; 0 until that is known */
    bool remembers;   /* finished answers, so that it may be timed on each board only once */
    bool has_threads; /* which would go on working during a pause */
} Pace;

/* And of its scenario's boards. */
typedef struct {
    size_t boards;
    double board_bytes;
    bool are_alike; /* if not, only whole passes over them are timed */
} Supply;

typedef struct {
    size_t boards; /* that the process is given; after the last comes the first again */
    size_t timed;  /* boards, in all its turns together */
    size_t turns;
    size_t first;    /* the first board that is timed; all before it are the first lead-in */
    size_t lead_in;  /* untimed boards before each later turn, as far as there are any before it */
    double pause_ns; /* if the sample is one long board, a timer cuts it into such turns */
} TurnPlan;

/* The length of a sample, in a run with so many scenarios times contenders. */
double sample_ns_among(size_t measurements);
TurnPlan plan_turns(Pace pace, double sample_ns, Supply supply);
TurnRequest turn_request(const TurnPlan *plan, size_t turn);

typedef struct {
    size_t group, turns; /* those of a group are next to each other in the list */
} TurnTaker;

typedef struct {
    size_t taker, turn;
    double when; /* from 0 to 1 */
    size_t group;
} Turn;

/* All turns in order, for the caller to free. Each taker's are spread evenly over the round. Those
 * of a group come together, forwards and backwards in turn, since going second is an advantage. */
Turn *order_turns(const TurnTaker *takers, size_t count, size_t *turn_count);

#endif
