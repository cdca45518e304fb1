/* Telling the machine's spikes from the code's own rare costs. A pure function.
 *
 * Several contenders take the same turns, side by side, in every round. A cost of the code, however
 * rare, comes back at the same turn each time, and a change of the machine's speed falls on all of
 * them. A spike, such as an interrupt, does neither: it makes one turn stand out from the others
 * beside it, in one round only. */
#ifndef SPIKES_H
#define SPIKES_H

#include <stddef.h>

enum { SPIKE_HISTORY = 11 }; /* rounds that are remembered */

/* The times of one contender's turns, in its latest rounds. */
typedef struct {
    double *rounds[SPIKE_HISTORY]; /* the latest first */
    size_t turns[SPIKE_HISTORY];   /* how many each of them had; 0 for a round that it sat out */
} TurnHistory;

/* Starts a new round in the history, whose times the caller fills in. */
void history_add(TurnHistory *history, size_t turns);
void history_free(TurnHistory *history);

/* Gives the time that each contender's spikes added to its latest round. All of them had the same
 * number of turns in it; one that was not taken has a time of 0. */
void find_spikes(const TurnHistory *const *histories, size_t count, double *spikes);

#endif
