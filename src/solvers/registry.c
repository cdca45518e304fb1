/* The registry. The help, the tests, the runs and the charts all follow this list. */
#include "boggle.h"

#define SOLVERS(ROW)                                                                               \
    ROW(naive)                                                                                     \
    ROW(pruned)                                                                                    \
    ROW(dp)                                                                                        \
    ROW(bitset)                                                                                    \
    ROW(simd)                                                                                      \
    ROW(sparse)                                                                                    \
    ROW(auto)

#define DECLARE(name) extern const boggle_solver boggle_timed_##name, boggle_counting_##name;
SOLVERS(DECLARE)

#define TWINS(name) {&boggle_timed_##name, &boggle_counting_##name},
static const struct { const boggle_solver *timed, *counting; } registry[] = {SOLVERS(TWINS)};

enum { SOLVER_COUNT = sizeof registry / sizeof *registry };

const boggle_solver *boggle_solver_at(size_t index) {
    return index < SOLVER_COUNT ? registry[index].timed : NULL;
}

const boggle_solver *boggle_solver_counting(const boggle_solver *solver) {
    for (size_t i = 0; i < SOLVER_COUNT; i++)
        if (registry[i].timed == solver && solver->step) return registry[i].counting;
    return NULL;
}
