/* auto's method for boards beyond one register. */
#ifndef BOGGLE_HYBRID_H
#define BOGGLE_HYBRID_H

#include "boggle.h"
#include "frontier.h"
#include "shortcuts.h"
#include "twin.h"

#include <stdbool.h>
#include <stddef.h>

typedef struct {
    Frontier frontier;
    Shortcuts shortcuts;
    size_t short_length;   /* up to which a probe soon meets a word among random letters */
    ptrdiff_t reward;      /* that a probe earns for a letter */
    size_t trial_left;     /* what the shortcuts may still spend before any frontier is set up */
    size_t last_word_cost; /* what the frontier spent on the latest word that it followed */
    unsigned misses;       /* recent words that the shortcuts did not settle */
} Hybrid;

#define hybrid_new TWIN(hybrid_new)
Hybrid *hybrid_new(const boggle_board *board);
#define hybrid_answer TWIN(hybrid_answer)
bool hybrid_answer(Hybrid *hybrid, boggle_job *job);
#define hybrid_free TWIN(hybrid_free)
void hybrid_free(Hybrid *hybrid);

#endif
