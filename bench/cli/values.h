/* The values of flags. Each function leaves its result alone if the flag was not given. */
#ifndef CLI_VALUES_H
#define CLI_VALUES_H

#include "base/error.h"
#include "boggle.h"
#include "command.h"
#include "problem/input.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { MOST_LIST = 1000 };

typedef struct {
    size_t count;
    Shape items[MOST_LIST]; /* a number is in `length`, a size in `rows` and `cols` */
} List;

bool whole_flag(const Arguments *arguments, const char *name, uint64_t least, uint64_t most,
                uint64_t *value, Error *error);
bool decimal_flag(const Arguments *arguments, const char *name, double least, double most,
                  double *value, Error *error);
bool choice_flag(const Arguments *arguments, const char *name, const char *const *choices,
                 size_t *index, Error *error);
bool rule_flag(const Arguments *arguments, RuleId *rule, Error *error);
bool cell_flag(const Arguments *arguments, const char *name, boggle_cell *cell, Error *error);
/* The list comes out in ascending order. `most_items` is 1 for a flag that takes no list. */
bool numbers_flag(const Arguments *arguments, const char *name, size_t most, List *list,
                  Error *error);
bool sizes_flag(const Arguments *arguments, const char *name, int most_side, size_t most_items,
                List *list, Error *error);
/* --size and --length, where each takes one value. The usual size is the rule's. */
bool shape_flags(const Arguments *arguments, RuleId rule, int most_side, size_t most_length,
                 Shape *shape, Error *error);

static inline bool seed_flag(const Arguments *arguments, uint64_t *seed, Error *error) {
    *seed = 1;
    return whole_flag(arguments, "seed", 0, UINT64_MAX, seed, error);
}

static inline bool memory_flag(const Arguments *arguments, uint64_t *mib, Error *error) {
    *mib = 1024;
    return whole_flag(arguments, "memory", 1, 1 << 24, mib, error);
}

#endif
