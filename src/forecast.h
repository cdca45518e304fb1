#ifndef BOGGLE_FORECAST_H
#define BOGGLE_FORECAST_H

#include "boggle.h"

/* The steps that plain recursion would take. False when out of memory. */
bool boggle_forecast_naive(const boggle_board *board, const char *word, boggle_count *steps);

#endif
