/* Seeded random numbers, the same on every platform (SplitMix64: Steele, Lea and Flood, 2014). */
#ifndef RANDOM_H
#define RANDOM_H

#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint64_t state;
} Random;

static inline uint64_t random_next(Random *random) {
    uint64_t bits = random->state += UINT64_C(0x9E3779B97F4A7C15);
    bits = (bits ^ bits >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    bits = (bits ^ bits >> 27) * UINT64_C(0x94D049BB133111EB);
    return bits ^ bits >> 31;
}

/* From 0 to bound - 1, for a bound below 2^32. */
static inline size_t random_below(Random *random, size_t bound) {
    return (size_t)((random_next(random) >> 32) * bound >> 32);
}

static inline char random_letter(Random *random, char first, char last) {
    return (char)(first + (int)random_below(random, (size_t)(last - first) + 1));
}

/* Fills `order` with 0 to count - 1, shuffled. */
static inline void random_order(Random *random, size_t *order, size_t count) {
    for (size_t i = 0; i < count; i++) {
        size_t other = random_below(random, i + 1);
        order[i] = i;
        order[i] = order[other];
        order[other] = i;
    }
}

#endif
