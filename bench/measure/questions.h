/* The questions of a scenario, with their right answers. They are made once, and all workers share
 * them. The first boards are the ones to be timed, and the rest are only for lead-ins. */
#ifndef QUESTIONS_H
#define QUESTIONS_H

#include "base/error.h"
#include "contenders/shared_input.h"
#include "plan.h"
#include "problem/input.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* A lead-in has one board for so many of its turn. That brings back the code and the tables that
 * other processes evicted. One in so many of a workload's boards is kept for lead-ins. */
enum { LEAD_IN_PART = 4 };

typedef struct {
    SharedInput shared;
    int file;
    size_t timed_boards;
    size_t pass_boards; /* the first of them, on which steps are counted */
    /* The timed boards are a fixed few, which may differ in their cost and could be learnt. So they
     * are timed in whole passes, and the processor is made to forget them before each. */
    bool is_fixed;
    size_t board_bytes;   /* about, with its words */
    Case short_case;      /* a board with one letter of its own as its word, for whole programs */
    char fingerprint[18]; /* of the pass */
} Questions;

/* Adds them to the file. Free them even on failure. */
bool questions_make(Questions *questions, const Plan *plan, const PlannedScenario *planned,
                    int file, Error *error);
void questions_free(Questions *questions);

/* Round 1 starts at the first board. Each later round starts at another, the same for all
 * contenders, so that a slow one meets new boards too. */
size_t first_board_of(const Questions *questions, size_t round);
/* In so many of the timed boards: whole passes over them, and then some of the first. */
size_t words_in(const Questions *questions, size_t boards);

/* Some boards, which are borrowed, with their answers. */
typedef struct {
    Input input;
    uint32_t *expected;
} Excerpt;

/* So many of the boards that have answers. After the last comes the first again. */
Excerpt excerpt_of(const Questions *questions, size_t first, size_t boards);
void excerpt_free(Excerpt *excerpt);

#endif
