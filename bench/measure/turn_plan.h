/* How each solver's work in a round is cut into turns, and the order in which they come. Pure
 * functions; docs/reference/method.md gives the reasons. */
#ifndef TURN_PLAN_H
#define TURN_PLAN_H

#include "contenders/protocol.h"

/* What a trial run before the rounds has shown. */
typedef struct {
    size_t boards;  /* that it got through; 0 if it takes no turns */
    double pass_ns; /* over those */
    double setup_ns, steps, extra_kib, peak_kib;
    bool is_varied; /* it has many words, whose branches the processor takes a while to learn */
    bool remembers; /* finished answers */
} Pilot;

typedef struct {
    size_t boards, passes; /* a sample is so many passes over the input's first boards */
    size_t turns;
    size_t warm_up;  /* boards that are solved untimed before the first turn, */
    size_t lead_in;  /* and before each later one */
    double pause_ns; /* a timer ends a turn after this, if one board takes too long; else 0 */
    bool may_repeat; /* it is quick, so it can take more turns to keep up with a long pass */
} TurnPlan;

/* The pilots met different states of the machine, so even equal code may seem unlike. It would then
 * get different turns, which move a time by a few percent in every round. So those that may be as
 * fast as the head of their family all get the pace of the slowest among them. */
void match_families(Pilot *pilots, const size_t *heads, size_t count);

/* Plans the `count` contenders of one scenario. A quick one gets `usual_turns`, unless the baseline
 * has time for fewer. */
void plan_turns(const Pilot *pilots, size_t count, size_t baseline, size_t usual_turns,
                TurnPlan *plans);

/* After its last turn, a plan starts again. */
TurnRequest turn_request(const TurnPlan *plan, size_t turn);

typedef struct {
    size_t group, turns; /* those of a group are next to each other in the list */
} TurnTaker;

typedef struct {
    size_t taker, turn;
} Turn;

/* All turns in order, for the caller to free. Each taker's are spread evenly over the round. Those
 * of a group come together, forwards and backwards in turn, since going second is an advantage. */
Turn *order_turns(const TurnTaker *takers, size_t count, size_t *turn_count);

#endif
