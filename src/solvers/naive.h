/* Plain recursion, for the solvers that put something in front of it. */
#ifndef BOGGLE_NAIVE_H
#define BOGGLE_NAIVE_H

#include "boggle.h"
#include "forecast.h"
#include "solver.h"
#include "twin.h"

#include <stdbool.h>

/* One stack frame a letter: this many fit a 1 MiB stack. */
enum { NAIVE_MAX_LENGTH = 5000 };

#define naive_search TWIN(naive_search)
bool naive_search(boggle_job *job, const char *word);

#endif
