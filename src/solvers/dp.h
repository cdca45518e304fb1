/* dp's recursion, for the words that fit the stack. dp_any_length.c takes the longer ones too. */
#ifndef BOGGLE_DP_H
#define BOGGLE_DP_H

#include "boggle.h"
#include "solver.h"
#include "twin.h"

extern const boggle_solver TWIN(dp);

#endif
