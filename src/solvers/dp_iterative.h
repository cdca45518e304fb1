/* dp-iterative, for the words that are too long for dp's recursion. */
#ifndef BOGGLE_DP_ITERATIVE_H
#define BOGGLE_DP_ITERATIVE_H

#include "boggle.h"
#include "solver.h"
#include "twin.h"

extern const boggle_solver TWIN(dp_iterative);

#endif
