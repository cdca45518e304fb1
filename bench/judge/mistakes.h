/* Models of the mistakes that people make, each a small change to the rules. */
#ifndef JUDGE_MISTAKES_H
#define JUDGE_MISTAKES_H

#include "base/random.h"
#include "test.h"

#include <stdbool.h>
#include <stddef.h>

extern const size_t mistake_count;
extern const char counts_from_one[], finds_only_letters[]; /* two of the diagnoses */
/* A walk under a random mistake's moves, which may be no walk under the real ones. Returns the
 * cell that it starts on. */
int spell_mistaken_walk(Random *random, const char *board, char *word, size_t length);
bool mistake_shows(size_t mistake, Format format, const Query *query);
/* Ends "a solver that ...", for the one mistake that gives all these answers; else NULL. */
const char *diagnose(const Test *test, const bool *expected, const bool *answers);
/* With a faulty cache the order of moves can matter, so those mistakes are told only by words that
 * have no choice: no cell that word[n..] reaches from `cell` has two ways on. */
bool has_no_choice(const Query *query, size_t n, int cell);
bool needs_place_in_cache(const Query *query); /* or else its answer is wrong */
const char *diagnose_cache(const Test *test, const bool *expected, const bool *answers);

#endif
