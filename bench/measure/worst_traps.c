#include "worst_traps.h"

#include "base/memory.h"
#include "base/terminal.h"
#include "contenders/contender.h"
#include "measurement.h"
#include "plan.h"
#include "problem/input.h"
#include "problem/judge_limits.h"
#include "runfolder/sample.h"
#include "trap_trial.h"
#include "workloads/workload.h"

#include <stddef.h>
#include <stdlib.h>

/* A trap must cost this many times as much as another to be worth timing in its place. */
static const double CLEARLY_WORSE = 1.5;

/* The costliest trap that the plan has already, unless the worst is clearly worse than that. */
static const Workload *trap_to_time(const Plan *plan, const TrapCosts *costs) {
    size_t best = 0; /* all-a */
    for (size_t i = 0; i < MOST_WORKLOADS; i++)
        for (size_t n = 0; n < plan->scenario_count; n++)
            if (plan->scenarios[n].workload == workload_at(RULE_REUSE, i) &&
                costs->costs[i] > CLEARLY_WORSE * costs->costs[best])
                best = i;
    if (costs->costs[costs->worst] > CLEARLY_WORSE * costs->costs[best]) best = costs->worst;
    return workload_at(RULE_REUSE, best);
}

/* At the judge's size or, where the user named the sizes, at each of those on the judge's board. */
static void add_trap(Plan *plan, const Workload *trap) {
    if (plan->is_standard || plan->is_first_look) {
        plan_add_scenario(plan, trap, (Shape){JUDGE_SIDE, JUDGE_SIDE, JUDGE_LENGTH, 0});
        return;
    }
    for (size_t i = 0, count = plan->scenario_count; i < count; i++) {
        Shape shape = plan->scenarios[i].scenario.shape;
        if (plan->scenarios[i].workload == &all_a_workload && is_judges_board(shape))
            plan_add_scenario(plan, trap, shape);
    }
}

/* Each contender's worst trap gets the shorter words, in place of all-a. Where several end in a
 * time-out, the first is the run's main sweep. */
static void sweep_traps(Plan *plan, const Workload *const *swept, size_t count) {
    PlannedScenario *all = plan->scenarios;
    size_t all_count = plan->scenario_count;
    plan->scenarios = NULL;
    plan->scenario_count = 0;
    for (size_t n = 0; n < count; n++)
        for (const PlannedScenario *at = all; at < all + all_count; at++)
            if (at->workload == &all_a_workload &&
                at->scenario.shape.length >= swept[n]->least_length)
                plan_add_scenario(plan, swept[n], at->scenario.shape);
    for (const PlannedScenario *at = all; at < all + all_count; at++)
        if (at->scenario.shape.length == JUDGE_LENGTH)
            plan_add_scenario(plan, at->workload, at->scenario.shape);
    free(all);
}

bool add_worst_traps(Plan *plan, const Measurement *quizzed, int file, Error *error) {
    if (!plan->seeks_worst_traps || !plan_judges_scenario(plan)) return true;
    /* The first is that of the slowest of the user's contenders. */
    const Workload **swept = allocate(1 + plan->contender_count, sizeof(const Workload *));
    size_t count = 1;
    double slowest_ns = 0;
    bool sound = true;
    swept[0] = &all_a_workload;
    for (const Measurement *it = quizzed; it < quizzed + plan->contender_count; it++) {
        if (!is_going(it)) continue;
        TrapCosts costs;
        progress("looking for the worst case of %s", it->contender->name);
        sound = try_traps(it, file, &costs, error);
        if (!sound) break;
        const Workload *trap = trap_to_time(plan, &costs);
        add_trap(plan, trap);
        swept[count++] = trap;
        if (it->contender->solver || costs.full_ns <= slowest_ns) continue;
        slowest_ns = costs.full_ns;
        swept[0] = trap;
    }
    if (sound && plan->is_first_look) sweep_traps(plan, swept, count);
    free(swept);
    return sound;
}
