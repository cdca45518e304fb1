/* What a run will measure, and how. */
#ifndef PLAN_H
#define PLAN_H

#include "base/error.h"
#include "base/label.h"
#include "boggle.h"
#include "contenders/contender.h"
#include "machine.h"
#include "problem/input.h"
#include "process/process.h"
#include "runfolder/sample.h"
#include "workloads/workload.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The cap on the rounds that a precision adds: seconds are for one contender in one scenario. */
enum { MOST_ROUNDS = 1000, PRECISION_SECONDS = 4 };

typedef struct {
    const Workload *workload; /* NULL for the user's own input, and for the quiz */
    Scenario scenario;
    Input input; /* where there is no workload */
} PlannedScenario;

typedef struct {
    RuleId rule;
    PlannedScenario *scenarios;
    size_t scenario_count;
    bool is_standard;       /* the scenarios are the whole suite */
    bool is_first_look;     /* they are the part of it for users' code, which should end soon */
    bool seeks_worst_traps; /* the user named no workload, so each contender's worst is added */
    Contender *contenders;
    size_t contender_count;
    const char *baseline;

    char *input_name;
    PlannedScenario quiz; /* users' code must answer this rightly before it is timed */
    boggle_words dictionary;
    Label dictionary_origin;

    size_t rounds;
    bool rounds_may_shrink;        /* slow scenarios get fewer, unless the user chose the number */
    bool rounds_may_grow;          /* until the pairs are precise enough */
    bool is_paired;                /* the user asks about old against new */
    double precision, fail_slower; /* per cent, or NAN */
    Limits limits;
    Machine machine;
    uint64_t seed;
    char *command;      /* as typed */
    char *reproduction; /* the same without --out */
    Error last_refusal; /* of a scenario that a workload does not take */
} Plan;

/* A length or count of 0 is the workload's usual one. A size that makes no sense is left out, with
 * a note. */
void plan_add_scenario(Plan *plan, const Workload *workload, Shape shape);
PlannedScenario scenario_of_input(const char *name, Input input); /* takes the input over */
bool plan_add_input(Plan *plan, const char *path, Error *error);
/* Takes the contender over, and returns its name: one that is taken becomes NAME#2, and so on. */
const char *plan_add_contender(Plan *plan, const char *name, Contender contender);
bool plan_has_programs(const Plan *plan);
bool plan_has_files(const Plan *plan); /* that are timed in process */
/* The first scenario on a board of the judge's size, or NULL. */
const Scenario *plan_judges_scenario(const Plan *plan);
/* Its share of a round: how long a sample may take, if it has a use for that. */
double plan_sample_ns(const Plan *plan);
/* Is `large` of the same workload as `small`, and no smaller in any measure? */
bool is_no_smaller(const PlannedScenario *large, const PlannedScenario *small);
void plan_free(Plan *plan);

#endif
