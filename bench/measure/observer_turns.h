/* An observer's side of taking turns. */
#ifndef OBSERVER_TURNS_H
#define OBSERVER_TURNS_H

#include "timing.h"

/* Serves each TurnRequest from the socket, until one of them ends the turns.
 * `preload` reads the items that are about to be timed, to bring them back into the caches. */
void serve_turns(int socket, Work work, Work preload);

#endif
