/* The right answers to an input under either rule, as numbers: 1 or 0 for each word, or the points
 * of each board. */
#ifndef ANSWERS_H
#define ANSWERS_H

#include "base/error.h"
#include "input.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

size_t answer_count(const Input *input);
/* The caller frees them. Where the rule's reference is exponential, call it only in a child. */
uint32_t *right_answers(const Input *input);

/* Writes the input as STEM.in, and what `solve` or `score` would print as STEM.expected. */
bool answers_save(const Input *input, const uint32_t *answers, const char *folder, const char *stem,
                  Error *error);

/* The answers of the reuse rule. The caller frees them. */
bool *answers_as_found(const uint32_t *answers, size_t count);

#endif
