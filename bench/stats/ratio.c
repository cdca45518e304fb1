#include "ratio.h"

#include "base/memory.h"
#include "statistics.h"

#include <math.h>
#include <stdbool.h>
#include <stdlib.h>

static int by_round(const void *a, const void *b) {
    size_t x = ((const Reading *)a)->round, y = ((const Reading *)b)->round;
    return (x > y) - (x < y);
}

/* Adds up the values of each round, and then the squares of those sums. It sorts the readings. */
static double squares_by_round(Reading *readings, size_t count) {
    double squares = 0, sum = 0;
    qsort(readings, count, sizeof *readings, by_round);
    for (size_t i = 0; i < count; i++) {
        sum += readings[i].value;
        if (i + 1 < count && readings[i + 1].round == readings[i].round) continue;
        squares += sum * sum;
        sum = 0;
    }
    return squares;
}

/* A reading moves the logarithm of its mean by about its share of the total, less an even share.
 * For a ratio this gives the usual variance (Cochran, Sampling Techniques, 6.4). Where the factors
 * have different numbers of rounds, the most uncertain ones decide the degrees of freedom. */
LogRatio product_of_means(const Factor *factors, size_t count) {
    size_t readings = 0;
    for (size_t i = 0; i < count; i++) readings += factors[i].count;
    Reading *effects = allocate(readings, sizeof *effects), *next = effects;
    double logarithm = count > 0 ? 0 : NAN, squares = 0, squares_per_freedom = 0;
    for (const Factor *factor = factors; factor < factors + count; factor++) {
        double n = (double)factor->count, total = 0;
        double scale = n > 1 ? factor->power * sqrt(n / (n - 1)) : NAN;
        for (size_t i = 0; i < factor->count; i++) total += factor->readings[i].value;
        logarithm += factor->power * log(total / n);
        for (size_t i = 0; i < factor->count; i++) {
            double effect = scale * (factor->readings[i].value / total - 1 / n);
            *next++ = (Reading){factor->readings[i].round, effect};
            squares += effect * effect;
            squares_per_freedom += effect * effect / (n - 1);
        }
    }
    LogRatio product = {logarithm, squares_by_round(effects, readings),
                        squares > 0 ? squares / squares_per_freedom : 1};
    free(effects);
    return product;
}

/* The chance of |t| < sqrt(freedom) tan(angle): Abramowitz and Stegun, 26.7.3 and 26.7.4. */
static double chance_within(double angle, unsigned freedom) {
    bool odd = freedom % 2;
    double cosine = cos(angle), term = odd ? cosine : 1, sum = 0;
    for (unsigned power = odd; power + 2 <= freedom; power += 2) {
        sum += term;
        term *= cosine * cosine * (power + 1) / (power + 2);
    }
    return odd ? (angle + sin(angle) * sum) / M_PI_2 : sin(angle) * sum;
}

double student_t(double chance, unsigned freedom) {
    double low = 0, high = M_PI_2;
    for (int halving = 0; halving < 40; halving++) {
        double angle = (low + high) / 2;
        *(chance_within(angle, freedom) < 1 - chance ? &low : &high) = angle;
    }
    return sqrt(freedom) * tan(high);
}

static double margin_of(double variance, double freedom, double miss_chance) {
    enum { MOST_FREEDOM = 200 }; /* beyond which t hardly moves */
    /* A large run asks for the same few values of t many thousands of times. */
    static struct { double chance, t; } last[MOST_FREEDOM + 1];
    unsigned whole = (unsigned)fmin(MOST_FREEDOM, fmax(1, freedom + 1e-6));
    if (last[whole].t == 0 || last[whole].chance != miss_chance) {
        last[whole].chance = miss_chance;
        last[whole].t = student_t(miss_chance, whole);
    }
    return last[whole].t * sqrt(variance);
}

Estimate ratio_estimate(LogRatio ratio, double miss_chance) {
    double margin = margin_of(ratio.variance, ratio.freedom, miss_chance);
    return (Estimate){exp(ratio.mean), exp(ratio.mean - margin), exp(ratio.mean + margin)};
}

Estimate plain_mean(const Reading *readings, size_t count, double miss_chance) {
    double n = (double)count, mean = 0, squares = 0;
    for (size_t i = 0; i < count; i++) mean += readings[i].value / n;
    for (size_t i = 0; i < count; i++) squares += pow(readings[i].value - mean, 2);
    double margin = count > 1 ? margin_of(squares / (n * (n - 1)), n - 1, miss_chance) : NAN;
    return (Estimate){mean, mean - margin, mean + margin};
}
