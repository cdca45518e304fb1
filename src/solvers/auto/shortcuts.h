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

/* Enough to start from one cell and turn back. A smaller budget is not worth a turn. */
enum { LEAST_BUDGET = 2 * TURN_COST };

typedef struct {
    uint32_t first;         /* its first cell; the number of cells if it has none */
    uint32_t rarity;        /* at least 1: see locate in shortcuts.c */
    uint32_t beside, apart; /* a bit for each letter that is known to be a neighbour, or never */
} Letter;

/* What they keep from word to word. */
typedef struct {
    uint32_t located; /* a bit for each entry of `letters` that is filled in */
    Letter letters[ALPHABET];
    Scan pair; /* being looked for, unless its `first` is NUL */
} Shortcuts;

static inline void shortcuts_init(Shortcuts *shortcuts) {
    shortcuts->located = 0;
    shortcuts->pair.first = '\0';
}

/* Their work on one word. */
typedef struct {
    Shortcuts *shortcuts;
    boggle_job *job;
    const char *word;
    size_t length;
    bool is_settled;
    /* A pair is known by its second letter. Pairs 1 to these are still to be checked and ranked. */
    size_t unchecked, unranked;
    size_t rarest;   /* of the pairs that are ranked */
    uint64_t rarity; /* of that pair */
    Probe probe;     /* begins when all are ranked */
} WordAttempt;

static inline void attempt_init(WordAttempt *attempt, Shortcuts *shortcuts, boggle_job *job,
                                size_t i) {
    attempt->shortcuts = shortcuts;
    attempt->job = job;
    attempt->word = boggle_word(job->words, i);
    attempt->length = boggle_word_length(job->words, i);
    attempt->is_settled = false;
    attempt->unchecked = attempt->unranked = attempt->length - 1;
    attempt->rarity = 0;
}

/* Lets the shortcuts go on for about this long. `reward` is as for probe_run. */
#define attempt_run TWIN(attempt_run)
WordStatus attempt_run(WordAttempt *attempt, ptrdiff_t budget, ptrdiff_t reward);

#endif
