/* Searching under the tabletop rule, which can take very long: with progress, and a time limit. */
#ifndef SOLVE_TABLETOP_H
#define SOLVE_TABLETOP_H

#include "base/text.h"
#include "boggle_tabletop.h"

/* The time spent on one board. Start from zeros and a limit. */
typedef struct {
    double limit; /* seconds; 0 for none */
    double spent, polled_ns, shown;
} Patience;

/* For one search, after which comes patience_end. */
boggle_watch patience_watch(Patience *patience);
/* Returns whether the search was finished. If not, the error starts with `place`. */
bool patience_end(const Patience *patience, boggle_outcome outcome, const char *place,
                  Error *error);

typedef struct {
    const boggle_tabletop_solver *solver;
    size_t min_length;
    const boggle_cell *from; /* NULL to start anywhere */
    bool path;
    Patience *patience;
    const char *place; /* for an error */
} TabletopQuestion;

/* Start from all zeros. */
typedef struct {
    const boggle_words *words;
    bool *found;        /* one answer a word */
    boggle_cell *paths; /* if asked for: each at its word's offset in the list */
} TabletopAnswers;

bool tabletop_answer(const TabletopQuestion *question, const boggle_board *board,
                     const boggle_words *words, TabletopAnswers *answers, Error *error);
/* Adds the cells of a word that was found. */
void tabletop_print_path(const TabletopAnswers *answers, size_t word, Text *text);
void tabletop_answers_free(TabletopAnswers *answers);

#endif
