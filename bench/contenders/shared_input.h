/* Questions with their right answers, laid out in a file so that any process can use them in place.
 * The harness writes a scenario once, and each worker maps it into its memory.
 *
 *     header | a row of offsets for each board | the answers | each board's cells and words
 */
#ifndef SHARED_INPUT_H
#define SHARED_INPUT_H

#include "base/error.h"
#include "problem/input.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint64_t offset, size; /* in the file */
} Place;

typedef struct {
    Input input;              /* each board has a NUL after its cells */
    size_t checked_boards;    /* the first so many have their answers in `expected` */
    const uint32_t *expected; /* as in problem/answers.h */
    void *mapping;
    Place place;
} SharedInput;

/* Adds the input at the end of the file. */
bool shared_input_write(int file, const Input *input, size_t checked_boards,
                        const uint32_t *expected, Place *place, Error *error);
/* What a process writes to it stays its own. It leaves malloc's heap as it was. */
bool shared_input_map(SharedInput *shared, int file, Place place, RuleId rule, Error *error);
void shared_input_unmap(SharedInput *shared); /* it may be all zeros */

#endif
