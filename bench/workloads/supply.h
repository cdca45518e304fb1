/* A workload's supply of boards: so many that neither a solver nor the processor can learn them. */
#ifndef WORKLOADS_SUPPLY_H
#define WORKLOADS_SUPPLY_H

#include "problem/input.h"
#include "workload.h"

#include <stdbool.h>
#include <stddef.h>

/* The first `*pass_boards` of them are the pass. With whole programs it has at most 49, which
 * leaves room in the judge's file for a board with one short word. */
Input generate_supply(Generator *generator, bool is_for_programs, size_t *pass_boards);
size_t board_bytes(RuleId rule, Shape shape); /* about, with its words */

#endif
