#include "suite.h"

#include "base/memory.h"
#include "plan.h"
#include "problem/input.h"
#include "problem/rule.h"
#include "workloads/workload.h"

#include <stddef.h>

/* Each list ends at its first 0. No length, like a count of 0, is the workload's usual one. */
typedef struct {
    const Workload *workload; /* NULL for every one that has a judge */
    int sides[10];
    size_t lengths[14];
    size_t count;
} Row;

static const Row suite[] = {
    /* Word length, to well past the point where plain recursion times out. */
    {&all_a_workload, {5}, {2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 14, 16}, 0},
    /* Every workload at the judge's size. */
    {NULL, {5}, {10}, 0},
    /* Many words on one board. */
    {&all_a_workload, {5}, {10}, 2048},
    {&planted_workload, {5}, {10}, 16384},
    {&random_workload, {5}, {10}, 16384},
    {&dictionary_workload, {5}, {10}, 16384},
    /* Larger boards: with every cell live, with a frontier that fades, and with a thin one. */
    {&walled_workload, {16, 64, 256, 1024}, {10}, 0},
    {&random_workload, {16, 64, 256, 1024}, {10}, 0},
    {&snake_workload, {5, 16, 64, 256, 1024}, {100}, 0},

    /* The tabletop game itself, with the whole list. */
    {&dice_workload, {4}, {0}, 0},
    {&near_best_workload, {4}, {0}, 0},
    {&tabletop_all_a_workload, {4}, {0}, 0},
    /* Word length, on a board with so many cells that long paths seldom run into themselves. */
    {&tabletop_all_a_workload, {8}, {3, 4, 5, 6, 7, 8, 9}, 0},
    /* List size, from too few words to share a prefix. */
    {&dice_workload, {4}, {0}, 1},
    {&dice_workload, {4}, {0}, 10},
    {&dice_workload, {4}, {0}, 100},
    {&dice_workload, {4}, {0}, 1000},
    {&dice_workload, {4}, {0}, 10000},
    /* Board size. */
    {&dice_workload, {5, 8, 16, 32}, {0}, 0},
};

static void add_row(Plan *plan, const Row *row, const Workload *workload, bool small_only) {
    for (const int *side = row->sides; *side; side++)
        for (const size_t *length = row->lengths; *length || length == row->lengths; length++) {
            Shape shape = {*side, *side, *length, row->count};
            if (!small_only || is_usual_shape(plan->rule, shape))
                plan_add_scenario(plan, workload, shape);
        }
}

/* Users' code gets its own worst traps in place of those that are aimed at our solvers. */
static bool is_in_suite(const Plan *plan, const Workload *workload, bool small_only) {
    return rules[plan->rule]->has_judge && !workload->is_extra && !(small_only && workload->trap);
}

void plan_add_suite(Plan *plan, bool small_only) {
    const Workload *workload = NULL;
    for (const Row *row = suite; row < suite + COUNT_OF(suite); row++)
        for (size_t i = 0; (workload = workload_at(plan->rule, i)); i++)
            if (row->workload ? row->workload == workload : is_in_suite(plan, workload, small_only))
                add_row(plan, row, workload, small_only);
    plan->is_standard = !small_only;
    plan->is_first_look = small_only;
}
