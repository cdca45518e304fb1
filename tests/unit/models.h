/* Seeded runs of contenders whose true costs are known. */
#ifndef MODELS_H
#define MODELS_H

#include "analysis/findings.h"
#include "script.h"

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef enum { BUILT_IN, FUNCTION, PROGRAM } Kind;

/* On all-a, its steps are naive's on 5x5 if `base` is NAIVE_BASE, 25 for each letter if it is 0,
 * and else grow by that base. On ordinary words it takes ten steps. Steps are per 25 cells. */
// NOLINTNEXTLINE(clang-analyzer-optin.performance.Padding): the tests give these in this order
typedef struct {
    const char *name;
    Kind kind;
    double step_ns, base;
    bool is_uncounted;
    const char *wrong_on; /* a workload */
    double set_up_ns;
    bool has_uncounted_work; /* on all-a, by which a step takes longer with each letter */
} Cost;

#define NAIVE_BASE (-1)

typedef struct {
    const char *meta;
    size_t lengths[10];    /* of all-a, up to a 0; without any, 2 to 10 */
    bool has_large_boards; /* so that the board size is swept too */
    double noise;   /* a logarithm: how far a sample may be off, beside the machine's speed */
    double waiting; /* as a share of each time */
    uint64_t seed;
} Setting;

/* all-a, planted and random in eight rounds. The first contender is the baseline. As in a real run,
 * a word of over 3 s times out, and the steps of one that takes over 0.1 s are not counted. */
Analysis modelled_run(Setting setting, const Cost *costs, size_t count);
#define MODELLED(setting, ...)                                                                     \
    modelled_run(setting, (Cost[]){__VA_ARGS__}, sizeof((Cost[]){__VA_ARGS__}) / sizeof(Cost))

double naive_steps(size_t letters); /* on all-a at 5x5, for 2 to 10 letters */

#endif
