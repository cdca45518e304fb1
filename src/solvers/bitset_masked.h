/* bitset on a board that leaves no room in the register for an unused bit after each row. */
#ifndef BOGGLE_BITSET_MASKED_H
#define BOGGLE_BITSET_MASKED_H

#include "bitset.h"
#include "boggle.h"
#include "twin.h"

#define masked_answer TWIN(masked_answer)
void masked_answer(const Register *bits, boggle_job *job);

#endif
