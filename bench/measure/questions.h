/* The questions of a scenario, with their right answers. Each process is given the part that it
 * needs. */
#ifndef QUESTIONS_H
#define QUESTIONS_H

#include "base/error.h"
#include "plan.h"
#include "problem/input.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    Input input;
    uint32_t *expected;
} Questions;

typedef struct {
    const PlannedScenario *planned;
    Questions all;
    size_t pass_boards;   /* the first of them, which pilots try and on which steps are counted */
    char fingerprint[18]; /* of that pass */
    size_t bytes;         /* about the size of all its text */
} OpenScenario;

/* Close it even on failure. */
bool scenario_open(OpenScenario *scenario, const Plan *plan, const PlannedScenario *planned,
                   Error *error);
void scenario_close(OpenScenario *scenario);

/* Round 1 starts at the first board. Each later round starts at another, the same for all
 * contenders, so that a slow one meets new boards too. */
size_t first_board_of(const OpenScenario *scenario, size_t round);
/* So many different boards, which are borrowed. After the last comes the first again. */
Questions questions_from(const OpenScenario *scenario, size_t first, size_t boards);
void questions_free(Questions *part);

#endif
