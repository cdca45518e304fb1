#ifndef STEPS_H
#define STEPS_H

#include "boggle.h"

/* A solver's steps on one word of capitals: forecast if it can do that, else counted in a run. */
boggle_count steps_on(const boggle_solver *solver, const boggle_board *board, const char *word);

#endif
