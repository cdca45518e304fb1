#include "ratio.h"

#include "statistics.h"

#include <math.h>
#include <stdbool.h>

/* The variance is that of the usual ratio estimator (Cochran, Sampling Techniques, 6.4). */
LogRatio ratio_of_totals(const double *above, const double *below, size_t count) {
    double n = (double)count, top = 0, bottom = 0, squares = 0, least = NAN, most = NAN;
    for (size_t i = 0; i < count; i++) {
        top += above[i];
        bottom += below[i];
    }
    for (size_t i = 0; i < count; i++) {
        squares += pow(above[i] / top - below[i] / bottom, 2);
        least = fmin(least, above[i] / below[i] / WORST_NOISE);
        most = fmax(most, above[i] / below[i] * WORST_NOISE);
    }
    return (LogRatio){log(top / bottom), count > 1 ? squares * n / (n - 1) : NAN, fmax(0, n - 1),
                      log(least), log(most)};
}

LogRatio trimmed_ratio(double *logarithms, size_t count) {
    double middle = median(logarithms, count);
    if (count == 0) return (LogRatio){NAN, NAN, 0, NAN, NAN};
    double least = logarithms[0] - log(WORST_NOISE),
           most = logarithms[count - 1] + log(WORST_NOISE);
    if (count == 1) return (LogRatio){middle, NAN, 0, least, most};
    size_t cut = count / 5;
    double low = logarithms[cut], high = logarithms[count - 1 - cut];
    double kept = (double)(count - 2 * cut), sum = 0, squares = 0;
    for (size_t i = cut; i < count - cut; i++) sum += logarithms[i];
    /* For the variance, the values that were cut count as the nearest one that was kept. */
    double centre = (sum + (double)cut * (low + high)) / (double)count;
    for (size_t i = 0; i < count; i++)
        squares += pow(fmin(high, fmax(low, logarithms[i])) - centre, 2);
    return (LogRatio){sum / kept, squares / (kept * (kept - 1)), kept - 1, least, most};
}

/* The degrees of freedom are Welch and Satterthwaite's. */
LogRatio log_ratio_mean(const LogRatio *ratios, size_t count, double miss_chance) {
    double n = (double)count, sum = 0, variance = 0, squares = 0, least = 0, most = 0;
    for (size_t i = 0; i < count; i++) {
        sum += ratios[i].mean;
        variance += ratios[i].variance;
        squares += pow(ratios[i].variance, 2) / ratios[i].freedom;
        Estimate own = ratio_estimate(ratios[i], miss_chance);
        least += log(own.low);
        most += log(own.high);
    }
    return (LogRatio){sum / n, variance / (n * n), squares > 0 ? variance * variance / squares : 1,
                      least / n, most / n};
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

Estimate ratio_estimate(LogRatio ratio, double miss_chance) {
    enum { MOST_FREEDOM = 200 }; /* beyond which t hardly moves */
    /* A large run asks for the same few values of t many thousands of times. */
    static struct { double chance, t; } last[MOST_FREEDOM + 1];
    unsigned freedom = (unsigned)fmin(MOST_FREEDOM, fmax(1, ratio.freedom + 1e-6));
    if (last[freedom].t == 0 || last[freedom].chance != miss_chance)
        last[freedom].t = student_t(last[freedom].chance = miss_chance, freedom);
    double margin = last[freedom].t * sqrt(ratio.variance);
    return (Estimate){exp(ratio.mean), exp(fmax(ratio.mean - margin, ratio.least)),
                      exp(fmin(ratio.mean + margin, ratio.most))};
}
