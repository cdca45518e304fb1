#ifndef BOGGLE_TABLETOP_AUTO_H
#define BOGGLE_TABLETOP_AUTO_H

#include "queue.h"
#include "twin.h"

#include <stdbool.h>

/* Runs the queue over the board, dropping the words that it finds. It gives up when the list would
 * be quicker word by word. Returns whether it got to the end. */
#define queue_while_it_pays TWIN(tabletop_queue_while_it_pays)
bool queue_while_it_pays(Queue *queue);

#endif
