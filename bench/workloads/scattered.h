/* Boards of random letters. */
#ifndef WORKLOADS_SCATTERED_H
#define WORKLOADS_SCATTERED_H

#include "base/random.h"
#include "boggle.h"

#include <stddef.h>

/* Spells a random walk, on a board of two cells or more. */
void spell_walk(Random *random, const boggle_board *board, char *word, size_t length);

#endif
