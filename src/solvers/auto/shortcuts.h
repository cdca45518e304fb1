/* Ways to settle a word on a large board without following its whole frontier. */
#ifndef BOGGLE_SHORTCUTS_H
#define BOGGLE_SHORTCUTS_H

#include "probe.h"

enum { LEAST_FUNDS = 2 * TURN_COST }; /* less is saved up, since it would buy nothing */

/* What they keep from word to word. Start from all zeros. */
typedef struct {
    size_t savings;
    bool pairs_lead;          /* they settled the latest word */
    bool backwards_leads;     /* it was the last probe to settle a word */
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
    size_t spent; /* of the funds given */
    bool is_settled;
    size_t unchecked; /* the pairs that end on letters 1 to this one */
    Probe probes[2];  /* forwards and backwards; not begun while `word` is NULL */
} Attempt;

static inline void attempt_init(Attempt *attempt, Shortcuts *shortcuts, boggle_job *job, size_t i) {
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
#define attempt_fund TWIN(attempt_fund)
Outcome attempt_fund(Attempt *attempt, size_t funds, ptrdiff_t reward);

#endif
