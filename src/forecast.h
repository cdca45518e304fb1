#ifndef BOGGLE_FORECAST_H
#define BOGGLE_FORECAST_H

#include "boggle.h"

#include <stdbool.h>
#include <stddef.h>

/* The steps that plain recursion would take. False when out of memory. */
bool boggle_forecast_naive(const boggle_board *board, const char *word, boggle_count *steps);
/* Where it takes them: times[n * cells + cell], which starts as zeros, becomes how often it expands
 * that cell at letter n, for each n below `letters`. The word is longer than that, since its last
 * letter is never expanded. False when out of memory. */
bool boggle_forecast_expansions(const boggle_board *board, const char *word, size_t letters,
                                double *times);

#endif
