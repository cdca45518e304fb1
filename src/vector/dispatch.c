/* The table of vector paths, and the choice among them. */
#include "boggle.h"
#include "twin.h"
#include "vector.h"

#include <stdatomic.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

static const Vector *avx2(void) {
#ifdef BOGGLE_HAS_AVX2
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
        __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt"))
        return &TWIN(avx2);
#endif
    return NULL;
}

static const Vector *avx512(void) {
#if defined(BOGGLE_HAS_AVX512) && defined(BOGGLE_EMULATE_AVX512)
    if (avx2()) return &TWIN(avx512);
#elif defined(BOGGLE_HAS_AVX512)
    if (avx2() && __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl") &&
        __builtin_cpu_supports("avx512vbmi"))
        return &TWIN(avx512);
#endif
    return NULL;
}

static const Vector *neon(void) {
#ifdef BOGGLE_HAS_NEON
    return &TWIN(neon);
#else
    return NULL;
#endif
}

static const Vector *portable(void) {
    return &TWIN(portable);
}

/* Best first. */
static const struct {
    const char *name;
    const Vector *(*find)(void); /* NULL where the machine or the build lacks the path */
} paths[] = {{"avx512", avx512}, {"avx2", avx2}, {"neon", neon}, {"portable", portable}};

enum { PATH_COUNT = sizeof paths / sizeof *paths };

_Atomic(const Vector *) TWIN(chosen_path);

const Vector *vector_choose(void) {
    const char *forced = getenv("BOGGLE_VECTOR");
    const Vector *chosen = NULL;
    for (size_t i = 0; i < PATH_COUNT; i++) {
        const Vector *path = paths[i].find();
        if (path && (!chosen || (forced && strcmp(forced, paths[i].name) == 0))) chosen = path;
    }
    /* Threads that race all store the same value. */
    atomic_store_explicit(&TWIN(chosen_path), chosen, memory_order_relaxed);
    return chosen;
}

#ifndef BOGGLE_COUNTING
const char *boggle_vector_path_at(size_t index, bool *available) {
    if (index >= PATH_COUNT) return NULL;
    if (available) *available = paths[index].find() != NULL;
    return paths[index].name;
}

const char *boggle_vector_path(void) {
    size_t i = 0;
    while (paths[i].find() != vector_path()) i++;
    return paths[i].name;
}
#endif
