/* The laws of a contender along a sweep, on scripted times and true steps. */
#include "analysis/analysis.h"
#include "analysis/findings.h"
#include "analysis/growth_law.h"
#include "analysis/summary.h"
#include "analysis/sweeps.h"
#include "base/label.h"
#include "base/memory.h"
#include "base/random.h"
#include "base/text.h"
#include "boggle.h"
#include "problem/input.h"
#include "report/csv_view.h"
#include "report/growth_phrases.h"
#include "report/phrases.h"
#include "runfolder/run.h"
#include "runfolder/sample.h"
#include "script.h"
#include "stats/fit.h"
#include "test.h"

#include <math.h>
#include <stdbool.h>
#include <string.h>

/* Times and steps from 1 letter on, up to the first time of 0. A time below 0 is a time-out. */
static Analysis sweep_of(int side, const double *times, const double *steps, const char *meta) {
    Analysis analysis = {0};
    for (size_t i = 0; times[i] != 0; i++) {
        Sample *sample = script_sample(&analysis, "it", (Shape){side, side, i + 1, 1}, 1, times[i]);
        sample->setup_ns = 1e6;
        if (times[i] < 0) sample->status = STATUS_TIMEOUT;
        if (steps) sample->steps = steps[i];
    }
    script_end(&analysis, meta);
    return analysis;
}

static Model model_of(int side, const double *times, const double *steps, Measure measure) {
    Analysis analysis = sweep_of(side, times, steps, "");
    Model model = analysis.sweeps.sweeps[0].growths[0].fits[measure].model;
    analysis_free(&analysis);
    return model;
}

static void check_phrase(Analysis analysis, const char *wanted) {
    Label phrase = growth_sentence(analysis.sweeps.sweeps, analysis.summary.run.contenders,
                                   analysis.sweeps.sweeps[0].growths);
    analysis_free(&analysis);
    CHECK_TEXT(phrase.text, wanted);
}

static double naive_steps(Shape shape) {
    Case one = case_new(shape.rows, shape.cols, 'A');
    boggle_count steps;
    CHECK(boggle_solver_find("naive")->forecast(&one.board, &"AAAAAAAAAAAAAAAB"[16 - shape.length],
                                                &steps));
    case_free(&one);
    return ldexp((double)steps.digits, (int)steps.scale);
}

TEST(growth_that_ends_with_the_board_is_no_law) {
    static const double times[] = {30, 98, 320, 1030, 3350, 0},
                        steps[] = {1, 3.25, 10.6, 34.3, 112};
    CHECK(model_of(64, times, steps, MEASURE_STEPS) == MODEL_UNCLEAR);
    CHECK(model_of(64, times, steps, MEASURE_TIME) == MODEL_UNCLEAR);
    CHECK(model_of(64, times, NULL, MEASURE_TIME) == MODEL_UNCLEAR);
    CHECK(model_of(3, times, steps, MEASURE_STEPS) == MODEL_EXPONENTIAL);
    CHECK(model_of(3, times, NULL, MEASURE_TIME) == MODEL_EXPONENTIAL);
}

TEST(time_and_steps_each_have_their_own_law) {
    static const double curve[] = {10, 40, 160, 640, 2560, 0},
                        line[] = {100, 200, 300, 400, 500, 0};
    CHECK(model_of(2, curve, line, MEASURE_TIME) == MODEL_EXPONENTIAL);
    CHECK(model_of(2, curve, line, MEASURE_STEPS) == MODEL_LINEAR);
    CHECK(model_of(2, line, curve, MEASURE_TIME) == MODEL_LINEAR);
    CHECK(model_of(2, line, (double[]){0, 0, 0, 0, 0}, MEASURE_STEPS) == MODEL_CONSTANT);
}

TEST(a_time_that_outgrows_its_steps_is_not_called_linear) {
    static const double line[] = {100, 200, 300, 400, 500, 0};
    check_phrase(
        sweep_of(5, (double[]){100, 400, 900, 1600, 2500, 0}, line, ""),
        "the time of it grows faster than its steps: a step takes 1.00 ns at 1 letter, and "
        "5.00 ns at 5 letters.");
    check_phrase(sweep_of(5, (double[]){100, 200, 300, 400, 1000, 0}, line, ""),
                 "it is linear, +100 steps for each letter.");
    check_phrase(sweep_of(2, (double[]){10, 40, 160, 640, 2560, 0}, line, ""),
                 "it is exponential: each letter multiplies its time by 4.00.");
}

TEST(a_time_out_refutes_a_law_that_does_not_explain_it) {
    CHECK(model_of(5, (double[]){50, 50, 50, 50, -1, 0}, NULL, MEASURE_TIME) == MODEL_UNCLEAR);
    CHECK(model_of(5, (double[]){7e8, 14e8, 21e8, 28e8, -1, 0}, NULL, MEASURE_TIME) ==
          MODEL_LINEAR);
}

TEST(a_phrase_names_the_measure_of_its_base) {
    static const double steps[] = {6, 36, 216, 1296, 7776, 46656},
                        times[] = {60, 360, 2160, 12960, 77760, 466560, 0};
    check_phrase(sweep_of(5, times, steps, ""),
                 "it is exponential: each letter multiplies its steps by 6.00, so 11 "
                 "letters would take about 3.6 s.");
    check_phrase(sweep_of(5, times, NULL, ""),
                 "it is exponential: each letter multiplies its time by 6.00.");
    /* Times that double cannot be carried on by steps that grow sixfold. */
    check_phrase(sweep_of(5, (double[]){10, 20, 40, 80, 160, 320, 0}, steps, ""),
                 "it is exponential: each letter multiplies its steps by 6.00.");
}

TEST(a_program_grows_behind_its_start_up) {
    double times[11] = {0}, blocks[10];
    for (size_t i = 0; i < 10; i++) {
        double walks = naive_steps((Shape){5, 5, i + 1, 1});
        blocks[i] = 4000 + 37 * walks;
        times[i] = 1e6 + 10 * walks;
    }
    Analysis analysis = sweep_of(5, times, blocks, "program:it,./it\n");
    CHECK(analysis.sweeps.sweeps[0].growths[0].has_steps);
    CHECK_NEAR(analysis.sweeps.sweeps[0].growths[0].fits[MEASURE_STEPS].parameter, 6.464, 0.002);
    CHECK_NEAR(analysis.sweeps.sweeps[0].growths[0].fits[MEASURE_TIME].parameter, 6.464, 0.002);
    analysis_free(&analysis);
    times[4] = 0;
    check_phrase(sweep_of(5, times, NULL, "program:it,./it\n"),
                 "it spends most of its time on start-up, which hides its growth.");
    check_phrase(sweep_of(5, times, (double[]){10, 20, 30, 40}, "program:it,./it\n"),
                 "it is linear, +10 steps for each letter; in its time, start-up hides that.");
}

TEST(a_slope_is_told_only_if_the_time_rises_enough) {
    check_phrase(sweep_of(5, (double[]){4, 4.4, 4.8, 5.2, 5.6, 0}, NULL, ""),
                 "it is nearly constant at 4.77 ns.");
    check_phrase(sweep_of(5, (double[]){4, 4, 4, 4, 4, 0}, (double[]){500, 506, 512, 518, 524}, ""),
                 "it is nearly constant at 512 steps.");
    check_phrase(sweep_of(5, (double[]){4, 5, 6, 7, 8, 0}, NULL, ""),
                 "it is linear, +1.00 ns for each letter.");
}

TEST(the_start_up_of_a_program_is_shared_among_the_copies_of_its_input) {
    Analysis analysis = {0};
    for (size_t length = 1; length <= 6; length++) {
        Sample *sample =
            script_sample(&analysis, "it", (Shape){5, 5, length, 1}, 1, 100 + 500 * (double)length);
        sample->setup_ns = 1e6;
        sample->passes = 1e4;
    }
    script_end(&analysis, "program:it,./it\n");
    Fit fit = analysis.sweeps.sweeps[0].growths[0].fits[MEASURE_TIME];
    CHECK(fit.model == MODEL_LINEAR && fabs(fit.scale) < 1e-6);
    check_phrase(analysis, "it is linear, +500 ns for each letter.");
}

TEST(the_word_list_is_swept_only_under_the_tabletop_rule) {
    for (size_t tabletop = 0; tabletop <= 1; tabletop++) {
        Analysis analysis = {0};
        for (size_t count = 100; count <= 100000; count *= 10) {
            Sample *sample = script_sample(&analysis, "it", (Shape){4, 4, 16, count}, 1,
                                           50 / sqrt((double)count));
            sample->words = count;
            sample->boards = 1;
        }
        script_end(&analysis, tabletop ? "rule,tabletop\n" : "");
        CHECK(analysis.sweeps.count == tabletop);
        Text csv = {0};
        growth_csv(&analysis, &csv);
        CHECK(!tabletop || strstr(text_string(&csv), "\nscripted,it,count,time,power,0.5,50,"));
        text_free(&csv);
        analysis_free(&analysis);
    }
}

/* Fits naive's true steps on all As, and times that follow them with noise and a fixed cost. */
static size_t check_naive_sweep(const Shape *shapes, size_t count, bool with_steps,
                                Random *random) {
    Analysis analysis = {0};
    for (size_t i = 0; i < count; i++) {
        double steps = naive_steps(shapes[i]), noise = 1 + (double)random_below(random, 80) / 1000;
        double ns = (10 * steps + shapes[i].rows * shapes[i].cols) * noise;
        script_sample(&analysis, "it", shapes[i], 1, ns)->steps = with_steps ? steps : NAN;
    }
    script_end(&analysis, "");
    size_t forecasts = 0;
    for (Measure measure = MEASURE_TIME; measure <= MEASURE_STEPS; measure++) {
        Fit fit = analysis.sweeps.sweeps[0].growths[0].fits[measure];
        Label where = shape_label(shapes[0]);
        bool is_true = analysis.sweeps.sweeps[0].axis == AXIS_LENGTH
                           ? fit.model == MODEL_EXPONENTIAL
                           : fit.model == MODEL_LINEAR;
        CHECK_THAT(is_true || fit.model == MODEL_UNCLEAR, "%zu from %s: %s", count, where.text,
                   model_names[fit.model]);
        if (isnan(fit.forecast)) continue;
        double truth = naive_steps((Shape){shapes[0].rows, shapes[0].cols, (size_t)fit.reach, 1});
        double ratio = fit.forecast / (measure == MEASURE_TIME ? 10 * truth : truth);
        CHECK_THAT(ratio > 0.5 && ratio < 2, "%zu from %s: %g times", count, where.text, ratio);
        forecasts++;
    }
    analysis_free(&analysis);
    return forecasts;
}

TEST(no_sweep_of_naive_gets_a_false_law_or_forecast) {
    static const int sides[] = {2, 3, 4, 5, 6, 8, 12, 20};
    Random random = {12};
    size_t forecasts = 0;
    for (size_t first = 0; first < 8; first++)
        for (size_t count = 3; first + count <= 11; count++)
            for (size_t other = 0; other < 2 * COUNT_OF(sides); other++) {
                Shape by_length[11], by_size[11];
                int side = sides[other / 2];
                for (size_t i = 0; i < count; i++)
                    by_length[i] = (Shape){side, side, first + i + 1, 1};
                forecasts += check_naive_sweep(by_length, count, other % 2, &random);
                if (first + count > COUNT_OF(sides)) continue;
                for (size_t i = 0; i < count; i++)
                    by_size[i] = (Shape){sides[first + i], sides[first + i], 2 + other / 2, 1};
                check_naive_sweep(by_size, count, other % 2, &random);
            }
    CHECK_THAT(forecasts > 300, "only %zu forecasts", forecasts);
}

TEST(start_up_is_not_blamed_for_a_law_that_is_unclear_without_it) {
    Analysis analysis =
        sweep_of(5, (double[]){1.1e6, 9e6, 4e6, 3e7, 5e6, 0}, NULL, "program:it,./it\n");
    CHECK_TEXT(law_phrase(analysis.sweeps.sweeps[0].growths, AXIS_LENGTH, MEASURE_TIME).text,
               "unclear");
    analysis_free(&analysis);
}

TEST(the_main_sweep_is_the_first_on_the_judges_board) {
    static const int sides[] = {8, 5, 5, 9};
    static const char *const workloads[] = {"a", "b", "c", "d"};
    Analysis analysis = {0};
    for (size_t i = 0; i < COUNT_OF(sides); i++)
        for (size_t length = 2; length <= 4; length++)
            script_sample(&analysis, "it", (Shape){sides[i], sides[i], length, 1}, 1, 100)
                ->scenario.workload = workloads[i];
    script_end(&analysis, "");
    CHECK(analysis.sweeps.main);
    CHECK_TEXT(analysis.sweeps.main->fixed.workload, "b");
    analysis_free(&analysis);
}

TEST(the_main_sweep_is_on_the_usual_board_or_else_the_first) {
    static const int sides[][3] = {{9, 5, 5}, {5, 9, 5}, {9, 7, 9}}; /* two, and the main one */
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        Analysis analysis = {0};
        for (size_t n = 0; n < 6; n++)
            script_sample(&analysis, "it", (Shape){sides[i][n / 3], sides[i][n / 3], 1 + n % 3, 1},
                          1, 100);
        script_end(&analysis, "");
        CHECK(analysis.sweeps.main && analysis.sweeps.main->fixed.shape.rows == sides[i][2]);
        analysis_free(&analysis);
    }
}

TEST(a_law_keeps_the_points_after_an_odd_start) {
    double x[12], y[12];
    for (size_t i = 0; i < COUNT_OF(x); i++) {
        x[i] = (double)i + 1;
        y[i] = i < 2 ? 5000 : 100 * x[i];
    }
    Fit fit = fit_growth((Series){x, y, COUNT_OF(x), true, true});
    CHECK(fit.model == MODEL_LINEAR && fit.from == 3);
}

/* A power fits both exactly, but in the first a line is off by too little to tell. */
TEST(a_power_must_fit_better_than_a_line_beyond_chance) {
    static const struct {
        double power;
        Model model;
    } examples[] = {{1.05, MODEL_LINEAR}, {1.25, MODEL_POWER}};
    for (size_t n = 0; n < COUNT_OF(examples); n++) {
        double x[10], y[10];
        for (size_t i = 0; i < COUNT_OF(x); i++) {
            x[i] = (double)i + 1;
            y[i] = 100 * pow(x[i], examples[n].power);
        }
        CHECK(fit_growth((Series){x, y, COUNT_OF(x), false, true}).model == examples[n].model);
    }
}

TEST(the_main_sweep_is_the_one_on_which_the_users_code_is_slowest) {
    static const struct {
        const char *meta;
        double last_on_walled; /* below 0 for a time-out */
        const char *main;
    } examples[] = {
        {"program:it,\n", 1e9, "all-a"}, {"program:it,\n", -1, "walled"}, {"", 1e9, "walled"}};
    for (size_t i = 0; i < COUNT_OF(examples); i++) {
        const double times[] = {1e7, 1e8, examples[i].last_on_walled, 2e7, 2e8, 2e9};
        Analysis analysis = {0};
        for (size_t n = 0; n < COUNT_OF(times); n++) {
            Sample *sample =
                script_sample(&analysis, "it", (Shape){5, 5, 8 + n % 3, 10}, 1, times[n]);
            sample->scenario.workload = n < 3 ? "walled" : "all-a";
            sample->words = 10;
            if (times[n] < 0) sample->status = STATUS_TIMEOUT;
        }
        script_end(&analysis, examples[i].meta);
        CHECK_TEXT(analysis.sweeps.main->fixed.workload, examples[i].main);
        analysis_free(&analysis);
    }
}
