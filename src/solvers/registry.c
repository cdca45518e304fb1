/* Each solver of registry.def, with its counting twin. */
#include "boggle.h"

#include <stddef.h>

#define ROW(name) extern const boggle_solver boggle_timed_##name, boggle_counting_##name;
#include "registry.def"
#undef ROW

static const struct {
    const boggle_solver *timed, *counting;
} registry[] = {
#define ROW(name) {&boggle_timed_##name, &boggle_counting_##name},
#include "registry.def"
};

enum { SOLVER_COUNT = sizeof registry / sizeof *registry };

const boggle_solver *boggle_solver_at(size_t index) {
    return index < SOLVER_COUNT ? registry[index].timed : NULL;
}

const boggle_solver *boggle_solver_counting(const boggle_solver *solver) {
    for (size_t i = 0; i < SOLVER_COUNT; i++)
        if (registry[i].timed == solver && solver->step) return registry[i].counting;
    return NULL;
}
