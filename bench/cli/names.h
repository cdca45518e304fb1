/* Looking things up by name. Each function suggests the nearest name when it fails. */
#ifndef CLI_NAMES_H
#define CLI_NAMES_H

#include "base/error.h"
#include "problem/input.h"
#include "problem/solver.h"
#include "workloads/workload.h"

#include <stdbool.h>
#include <stddef.h>

typedef const char *(*NameAt)(const void *context, size_t index); /* NULL past the last */
bool find_name(const char *kind, const char *name, NameAt name_at, const void *context,
               size_t *index, Error *error);
const char *listed_name(const void *names, size_t index); /* a NameAt for a NULL-ended array */
const char *solver_name(const void *rule, size_t index);  /* and two for a RuleId */
const char *workload_name(const void *rule, size_t index);
bool solver_under(RuleId rule, const char *name, Solver *solver, Error *error);
const Workload *workload_named(RuleId rule, const char *name, Error *error);

#define RULE_FLAG                                                                                  \
    { "rule", "reuse|tabletop", "tabletop: each cell once, and Q spells QU (default reuse)" }
#define WORDS_FLAG                                                                                 \
    {                                                                                              \
        "words", "FILE",                                                                           \
            "the word list of the workloads that use one (default: the system's, or else made-up " \
            "words)"                                                                               \
    }

#endif
