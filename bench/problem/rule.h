/* The two rules of the game, in one table. Each has a file of its own, rule_NAME.c, which holds all
 * that is particular to it. */
#ifndef RULE_H
#define RULE_H

#include "base/label.h"
#include "base/text.h"
#include "boggle.h"
#include "input.h"
#include "solver.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* What a run under the rule teaches: which solvers to look at, and at which size. */
typedef struct {
    const char *introduction; /* the problem and its terms, for someone who has never met them */
    const char *plain;        /* the solver that one would write first */
    const char *improved;     /* the one with the textbook's improvement */
    const char *fast;         /* one that is faster still */
    const char *pruned;       /* the plain one with shortcuts, which do not help its worst case */
    const char *waste;        /* what the plain solver does and the improved one does not */
    const char *improvement;
    const char *overhead_heading; /* of the part of the report on what the improvement costs */
    Shape usual;                  /* the usual board, with the longest words and lists for it */
    const char *typical[4];       /* the workloads that are not built to be hard; NULL-ended */
    struct {
        const char *solver, *gist;
    } main_solvers[4]; /* on the first screen, with a few words on each */
} Lesson;

const char *gist_of(const Lesson *lesson, const char *solver); /* NULL if it is no main one */

typedef struct {
    const char *unit; /* what has one answer, and what a time is per: "word" or "board" */
    bool has_judge;   /* which has limits, and takes whole programs */
    /* Each board of an input is scored against one word list, which only its first case holds. */
    bool has_one_list;
    Lesson lesson;

    /* Both are optional. The first adapts a new reader to the rule, and the second leaves out of a
     * list the words that could never count. */
    void (*set_up_reader)(boggle_reader *reader);
    void (*tidy_word_list)(boggle_words *words);

    Solver (*solver_at)(size_t index); /* all zeros past the last */
    /* Optional: is this a solver of the other rule that would be wrong under this one, and why? */
    bool (*refuses_solver)(const char *name, boggle_error *reason);

    /* The reference, which shares no code with any solver. It gives a number for each unit. */
    void (*find_answers)(const Input *input, uint32_t *answers);
    bool reference_is_exponential;
    Label (*describe_answer)(size_t number, uint32_t answer); /* "word 3 should be YES" */
    void (*print_answers)(const Input *input, const uint32_t *answers, Text *text);
} Rule;

extern const Rule reuse_rule, tabletop_rule;
extern const Rule *const rules[RULE_COUNT];
extern const char *const rule_names[]; /* NULL-ended */

/* Is this the rule's usual board, with no more letters and words than are usual on it? */
bool is_usual_shape(RuleId rule, Shape shape);
/* Both return false where there is none. */
bool solver_at(RuleId rule, size_t index, Solver *solver);
bool solver_find(RuleId rule, const char *name, Solver *solver);

#endif
