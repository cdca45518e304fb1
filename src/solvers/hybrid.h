/* auto's method for boards beyond one register. */
#ifndef BOGGLE_HYBRID_H
#define BOGGLE_HYBRID_H

#include "simd.h"
#include "sparse.h"

typedef struct {
    Dense *dense;
    Sparse *sparse;
    size_t vectors;      /* in a dense advance: the measure of the board's size */
    size_t probe_budget; /* cells that the next probe may look at */
} Hybrid;

#define hybrid_memory TWIN(hybrid_memory)
uint64_t hybrid_memory(int rows, int cols);
/* Starts from all zeros, and allocates on the first call. */
#define hybrid_answer TWIN(hybrid_answer)
bool hybrid_answer(Hybrid *hybrid, boggle_job *job);
#define hybrid_release TWIN(hybrid_release)
void hybrid_release(Hybrid *hybrid);

#endif
