/* bitset on a board of more than 64 cells. */
#ifndef BOGGLE_BITSET_ROWS_H
#define BOGGLE_BITSET_ROWS_H

#include "bitrows.h"
#include "boggle.h"
#include "twin.h"

/* The bits must have room for two frontiers. */
#define rows_answer TWIN(rows_answer)
void rows_answer(const Bitrows *bits, boggle_job *job);

#endif
