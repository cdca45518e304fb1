/* Intervals and fits, on data whose truth is known. */
#include "base/memory.h"
#include "base/random.h"
#include "boggle.h"
#include "problem/input.h"
#include "stats/fit.h"
#include "stats/statistics.h"
#include "test.h"

#include <math.h>
#include <stdbool.h>
#include <stddef.h>

static double uniform(Random *random) {
    return (double)random_below(random, 1 << 30) / (1 << 30);
}

TEST(a_median) {
    CHECK(median((double[]){7, 1, 1000, 3}, 4) == 5 && median((double[]){5, 1, 4}, 3) == 4);
}

static Fit fit_of_points(const double *x, const double *y, size_t count, bool exact) {
    return fit_growth((Series){x, y, count, exact, true});
}

static Fit fit_noisy(Fit truth, double first, double step, size_t count, double noise,
                     Random *random) {
    double x[16], y[16];
    for (size_t i = 0; i < count; i++) {
        x[i] = step > 0 ? first + step * (double)i : first * pow(-step, (double)i);
        y[i] = fit_at(truth, x[i]) * (1 + noise * (2 * uniform(random) - 1));
    }
    return fit_of_points(x, y, count, noise == 0);
}

TEST(each_law_is_told_from_the_others) {
    static const struct {
        Fit truth;
        double first, step; /* a negative step multiplies */
    } laws[] = {
        {{.model = MODEL_CONSTANT, .parameter = 40, .scale = 40}, 3, 1},
        {{.model = MODEL_LINEAR, .parameter = 25, .scale = -25}, 3, 1},
        {{.model = MODEL_LINEAR, .parameter = 2, .scale = 500}, 25, -4},
        {{.model = MODEL_POWER, .parameter = 2, .scale = 3}, 2, -2},
        {{.model = MODEL_POWER, .parameter = 0.5, .scale = 3}, 25, -4},
        {{.model = MODEL_POWER, .parameter = 3, .scale = 1}, 2, 2},
        {{.model = MODEL_EXPONENTIAL, .parameter = 6.464, .scale = 0.6}, 3, 1},
        {{.model = MODEL_EXPONENTIAL, .parameter = 2, .scale = 100}, 3, 1},
    };
    Random random = {11};
    for (size_t i = 0; i < COUNT_OF(laws); i++)
        for (int trial = 0; trial < 20; trial++) {
            Fit fit =
                fit_noisy(laws[i].truth, laws[i].first, laws[i].step, 8, trial ? 0.04 : 0, &random);
            CHECK_THAT(fit.model == laws[i].truth.model, "law %zu came out %s", i,
                       model_names[fit.model]);
            CHECK_NEAR(fit.parameter, laws[i].truth.parameter, trial ? 0.06 : 1e-9);
        }
}

TEST(what_follows_no_law_is_unclear) {
    static const double x[] = {1, 2, 3, 4, 5, 6}, zigzag[] = {10, 90, 15, 200, 12, 150},
                        falling[] = {600, 300, 150, 70, 30, 10};
    CHECK(fit_of_points(x, zigzag, 6, false).model == MODEL_UNCLEAR);
    CHECK(fit_of_points(x, falling, 6, false).model == MODEL_UNCLEAR);
    CHECK(fit_of_points(x, (double[]){100, 109, 111, 104}, 4, false).model == MODEL_CONSTANT);
    CHECK(fit_of_points(x, x, 2, true).model == MODEL_UNCLEAR);
}

TEST(a_law_needs_enough_points_and_range) {
    static const double x[] = {1, 2, 3, 4}, narrow[] = {100, 101, 102};
    CHECK(fit_of_points(x, (double[]){6, 36, 216}, 3, true).model == MODEL_UNCLEAR);
    CHECK(fit_of_points(x, (double[]){6, 36, 216, 1296}, 4, true).model == MODEL_EXPONENTIAL);
    CHECK(fit_of_points(x, (double[]){7, 45, 150, 390}, 4, false).model == MODEL_UNCLEAR);
    CHECK(fit_of_points(x, (double[]){100, 140, 200}, 3, false).model == MODEL_UNCLEAR);
    CHECK(fit_of_points(x, (double[]){100, 150, 200}, 3, true).model == MODEL_LINEAR);
    CHECK(fit_of_points(x, (double[]){3, 9, 27, 81}, 4, true).model == MODEL_UNCLEAR);
    CHECK(fit_of_points(narrow, (double[]){2475, 2500, 2525}, 3, true).model == MODEL_UNCLEAR);
}

TEST(a_curve_must_be_told_from_its_rivals) {
    static const double near[] = {3, 4, 5, 6}, far[] = {1, 2, 4, 8, 16};
    double between[COUNT_OF(near)];
    for (size_t i = 0; i < COUNT_OF(near); i++) between[i] = pow(near[i], 1.5) * pow(1.8, near[i]);
    CHECK(fit_of_points(near, between, 4, false).model == MODEL_UNCLEAR);
    CHECK(fit_of_points(near, (double[]){27, 64, 125, 216}, 4, true).model == MODEL_UNCLEAR);
    CHECK(fit_of_points(far, (double[]){1, 4, 16, 64, 256}, 5, true).model == MODEL_POWER);
    CHECK(fit_of_points(far, (double[]){1, 4, 16, 64, 500}, 5, true).model == MODEL_UNCLEAR);
}

TEST(one_odd_time_does_not_hide_a_vast_growth) {
    static const double x[] = {2, 3, 4, 5, 6, 7, 8, 9};
    for (size_t odd = 0; odd < COUNT_OF(x); odd++) {
        double y[COUNT_OF(x)];
        for (size_t i = 0; i < COUNT_OF(x); i++) y[i] = pow(5, x[i]) * (i == odd ? 2 : 1);
        Fit fit = fit_of_points(x, y, COUNT_OF(x), false);
        CHECK_THAT(fit.model == MODEL_EXPONENTIAL, "odd point %zu", odd);
        CHECK_NEAR(fit.parameter, 5, 0.1);
    }
    /* No change of speed explains the first of these, and the second may be a curve's start. */
    CHECK(fit_of_points(x, (double[]){1, 5, 25, 125, 6250}, 5, false).model == MODEL_UNCLEAR);
    CHECK(fit_of_points(x, (double[]){50, 50, 50, 50, 115}, 5, false).model == MODEL_UNCLEAR);
}

TEST(only_a_law_that_predicts_its_own_points_forecasts) {
    static const double x[] = {3, 4, 5, 6, 7, 8};
    double plain[COUNT_OF(x)], bending[COUNT_OF(x)];
    for (size_t i = 0; i < COUNT_OF(x); i++) {
        plain[i] = pow(4, x[i]);
        bending[i] = plain[i] * exp(-0.015 * x[i] * x[i]);
    }
    Fit fit = fit_of_points(x, plain, 6, true);
    CHECK(fit.reach == 13);
    CHECK_NEAR(fit.forecast, pow(4, 13), 1e-9);
    fit = fit_of_points(x, plain, 6, false);
    CHECK(fit.model == MODEL_EXPONENTIAL && fit.reach == 8 && isnan(fit.forecast));
    fit = fit_of_points(x, (double[]){6, 36, 216, 1296}, 4, true);
    CHECK(fit.model == MODEL_EXPONENTIAL && fit.reach == 6 && isnan(fit.forecast));
    fit = fit_of_points(x, bending, 6, true);
    CHECK(fit.model == MODEL_EXPONENTIAL && fit.reach < 13);
    CHECK_NEAR(fit.forecast, pow(4, fit.reach) * exp(-0.015 * fit.reach * fit.reach), 0.35);
}

TEST(a_fixed_cost_does_not_hide_an_exponential) {
    double x[9], y[9];
    for (int i = 0; i < 9; i++) x[i] = i + 2, y[i] = 3000 + pow(6, x[i]);
    Fit fit = fit_of_points(x, y, 9, false);
    CHECK(fit.model == MODEL_EXPONENTIAL && fit.from > 2);
    CHECK_NEAR(fit.parameter, 6, 0.1);
}

TEST(naive_grows_by_the_boards_largest_eigenvalue) {
    static const int sizes[][2] = {{5, 5}, {2, 2}, {3, 3}, {4, 6}, {2, 7}, {6, 6}, {8, 8}};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        Case one = case_new(sizes[i][0], sizes[i][1], 'A');
        double x[7], naive[7], dp[7];
        for (int n = 0; n < 7; n++) {
            const char *word = &"AAAAAAAAB"[6 - n];
            boggle_count steps;
            CHECK(boggle_solver_find("naive")->forecast(&one.board, word, &steps));
            x[n] = n + 3;
            naive[n] = (double)steps.digits;
            dp[n] = (double)steps_of("dp", &one.board, word);
        }
        double base =
            (1 + 2 * cos(M_PI / (sizes[i][0] + 1))) * (1 + 2 * cos(M_PI / (sizes[i][1] + 1))) - 1;
        Fit fit = fit_of_points(x, naive, 7, true);
        CHECK_THAT(fit.model == MODEL_EXPONENTIAL, "%dx%d", sizes[i][0], sizes[i][1]);
        CHECK_NEAR(fit.parameter, base, 0.01);
        CHECK(fit_of_points(x, dp, 7, true).model == MODEL_LINEAR);
        case_free(&one);
    }
}
