#include "vector.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

static const Vector *best_path(void) {
#if defined(BOGGLE_HAS_AVX2)
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
        __builtin_cpu_supports("popcnt"))
        return &TWIN(avx2);
#elif defined(BOGGLE_HAS_NEON)
    return &TWIN(neon);
#endif
    return &TWIN(portable);
}

const Vector *vector_path(void) {
    static _Atomic(const Vector *) chosen; /* threads that race all store the same value */
    const Vector *path = atomic_load_explicit(&chosen, memory_order_relaxed);
    if (!path) {
        const char *forced = getenv("BOGGLE_VECTOR");
        path = forced && strcmp(forced, TWIN(portable).name) == 0 ? &TWIN(portable) : best_path();
        atomic_store_explicit(&chosen, path, memory_order_relaxed);
    }
    return path;
}

#ifndef BOGGLE_COUNTING
const char *boggle_vector_path(void) {
    return vector_path()->name;
}
#endif
