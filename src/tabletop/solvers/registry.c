/* Each solver of the tabletop rule, with its counting twin. */
#include "boggle_tabletop.h"

#include <stddef.h>

#define SOLVERS(ROW) ROW(naive) ROW(pruned) ROW(trie) ROW(queue) ROW(auto)

#define DECLARE(name)                                                                              \
    extern const boggle_tabletop_solver boggle_timed_tabletop_##name,                              \
        boggle_counting_tabletop_##name;
SOLVERS(DECLARE)

#define TWINS(name) {&boggle_timed_tabletop_##name, &boggle_counting_tabletop_##name},
static const struct {
    const boggle_tabletop_solver *timed, *counting;
} registry[] = {SOLVERS(TWINS)};

enum { SOLVER_COUNT = sizeof registry / sizeof *registry };

const boggle_tabletop_solver *boggle_tabletop_solver_at(size_t index) {
    return index < SOLVER_COUNT ? registry[index].timed : NULL;
}

const boggle_tabletop_solver *
boggle_tabletop_solver_counting(const boggle_tabletop_solver *solver) {
    for (size_t i = 0; i < SOLVER_COUNT; i++)
        if (registry[i].timed == solver) return registry[i].counting;
    return NULL;
}
