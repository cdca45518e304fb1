/* Searching under the tabletop rule, which can take very long: with progress, and a time limit. */
#ifndef SOLVE_TABLETOP_H
#define SOLVE_TABLETOP_H

#include "base/error.h"
#include "boggle.h"
#include "boggle_tabletop.h"
#include "solve.h"

#include <stdbool.h>

/* Start from all zeros and the options. */
typedef struct {
    const SolveOptions *options;
    boggle_lexicon *lexicon;
    void *prepared;         /* made when first needed */
    double spent, shown_at; /* seconds on this board, over all its searches */
    double polled_ns;
} Tabletop;

/* Replaces the word list. `only_for` is as for boggle_lexicon_new. */
void tabletop_set_list(Tabletop *tabletop, const boggle_words *words, const boggle_board *only_for);
/* Runs the solver on a job of one board. */
bool tabletop_score(Tabletop *tabletop, boggle_tabletop_job job, Error *error);
bool tabletop_trace(Tabletop *tabletop, const boggle_board *board, boggle_take_path take,
                    void *context, Error *error);
void tabletop_free(Tabletop *tabletop);

#endif
