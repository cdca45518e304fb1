/* The two rules of the game. What differs between them is in a table by RuleId: here, and one each
 * for workloads, solvers and views. */
#ifndef RULE_H
#define RULE_H

#include <stdbool.h>

typedef enum { RULE_REUSE, RULE_TABLETOP, RULE_COUNT } RuleId;

extern const char *const rule_names[]; /* NULL-ended */

typedef struct {
    const char *unit; /* what a time is per */
    int side;         /* of the usual board */
    /* Each board of an input is scored against one word list, which only its first case holds. */
    bool has_one_list;
} Rule;

extern const Rule rules[RULE_COUNT];

#endif
