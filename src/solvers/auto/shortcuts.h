/* Ways to settle a word on a large board without following its whole frontier. */
#ifndef BOGGLE_SHORTCUTS_H
#define BOGGLE_SHORTCUTS_H

#include "boggle.h"
#include "costs.h"
#include "internal.h"
#include "probe.h"
#include "twin.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Enough to start from one cell and turn back. A smaller budget is saved up for the next turn. */
enum { LEAST_BUDGET = 2 * TURN_COST };

/* What they keep from word to word. Start from all zeros. */
typedef struct {
    size_t saved_budget;
    bool pairs_won;           /* the check of pairs settled the latest word */
    bool backwards_won;       /* of the two probes, that one last settled a word */
    uint32_t located;         /* a bit for each letter whose first cell is known */
    uint32_t first[ALPHABET]; /* that cell; the number of cells if it has none */
    uint32_t beside[ALPHABET], apart[ALPHABET]; /* bit b of [a]: known to be neighbours, or never */
    Scan pair;                                  /* being looked for, unless its `first` is NUL */
} Shortcuts;

/* Their work on one word. */
typedef struct {
    Shortcuts *shortcuts;
    boggle_job *job;
    const char *word;
    size_t length;
    size_t spent; /* of the budgets given */
    bool is_settled;
    size_t unchecked; /* the pairs that end on letters 1 to this one are still to be checked */
    Probe probes[2];  /* forwards and backwards; not begun while `word` is NULL */
} WordAttempt;

static inline void attempt_init(WordAttempt *attempt, Shortcuts *shortcuts, boggle_job *job,
                                size_t i) {
    attempt->shortcuts = shortcuts;
    attempt->job = job;
    attempt->word = boggle_word(job->words, i);
    attempt->length = boggle_word_length(job->words, i);
    attempt->spent = 0;
    attempt->is_settled = false;
    attempt->unchecked = attempt->length - 1;
    attempt->probes[0].word = attempt->probes[1].word = NULL;
}

/* Lets the shortcuts go on for about this long. `reward` is as for probe_run. */
#define attempt_run TWIN(attempt_run)
WordStatus attempt_run(WordAttempt *attempt, size_t budget, ptrdiff_t reward);

#endif
