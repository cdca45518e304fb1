/* dp-iterative, for the words that are too long for dp's recursion. */
#ifndef BOGGLE_DP_ITERATIVE_H
#define BOGGLE_DP_ITERATIVE_H

#include "solver.h"

extern const boggle_solver TWIN(dp_iterative);

/* No less than dp needs, either. */
#define dp_iterative_memory TWIN(dp_iterative_memory)
uint64_t dp_iterative_memory(int rows, int cols, size_t length);

#endif
