#include "laws.h"

#include <math.h>
#include <stdlib.h>

static const struct {
    const char *phrase, *unit, *variable;
} axes[AXES] = {
    [AXIS_LENGTH] = {"word length", "letter", "length"},
    [AXIS_CELLS] = {"board size", "cell", "cells"},
    [AXIS_COUNT] = {"list size", "word", "words"},
};

const char *axis_phrase(Axis axis) {
    return axes[axis].phrase;
}

Label sweep_label(const Summary *summary, const Sweep *sweep) {
    const Scenario *scenario = &summary->scenarios[sweep->scenarios[0]];
    Shape shape = scenario->shape;
    Label name = shortened(scenario->workload, 40), words = plural((double)shape.count, "word");
    if (sweep->axis == AXIS_LENGTH)
        return label("%s %dx%d, %s", name.text, shape.rows, shape.cols, words.text);
    return label("%s, %s, %s", name.text, plural((double)shape.length, "letter").text, words.text);
}

Label growth_heading(const Summary *summary, const Sweep *sweep) {
    return label("Growth with %s: %s", axis_phrase(sweep->axis), sweep_label(summary, sweep).text);
}

Label fit_phrase(Fit fit, Axis axis, Measure measure) {
    const char *unit = axes[axis].unit;
    Label number = rounded_label(fit.parameter);
    Label amount = measure == MEASURE_TIME
                       ? time_label(fit.parameter)
                       : label("%g step%s", strtod(label("%.3g", fit.parameter).text, NULL),
                               fabs(fit.parameter - 1) < 0.005 ? "" : "s");
    if (fit.model == MODEL_LINEAR && fit.parameter < 0.1)
        return label("linear, +1 %s for every %s %ss", measure == MEASURE_TIME ? "ns" : "step",
                     rounded_label(1 / fit.parameter).text, unit);
    switch (fit.model) {
    case MODEL_CONSTANT: return label("constant at %s", amount.text);
    case MODEL_LINEAR: return label("linear, +%s for each %s", amount.text, unit);
    case MODEL_POWER: return label("as %s to the power %.2f", axes[axis].variable, fit.parameter);
    case MODEL_EXPONENTIAL: return label("exponential, ×%s for each %s", number.text, unit);
    default: return label("unclear");
    }
}

bool grows_exponentially(const Sweep *sweep, size_t contender) {
    Model by_steps = fit_of(sweep, contender, MEASURE_STEPS).model;
    Model model =
        by_steps == MODEL_UNCLEAR ? fit_of(sweep, contender, MEASURE_TIME).model : by_steps;
    return sweep->axis == AXIS_LENGTH && model == MODEL_EXPONENTIAL;
}

Label base_phrase(const Sweep *sweep, size_t contender) {
    Measure measure = surest_measure(sweep, contender);
    return label("×%s in %s for each %s",
                 rounded_label(fit_of(sweep, contender, measure).parameter).text,
                 measure == MEASURE_STEPS ? "steps" : "time", axes[sweep->axis].unit);
}

Label growth_phrase(const Summary *summary, const Sweep *sweep, size_t contender) {
    enum { LETTERS_AHEAD = 5 };
    Fit steps = fit_of(sweep, contender, MEASURE_STEPS),
        time = fit_of(sweep, contender, MEASURE_TIME);
    Label in_time = fit_phrase(time, sweep->axis, MEASURE_TIME),
          in_steps = fit_phrase(steps, sweep->axis, MEASURE_STEPS);
    if (!grows_exponentially(sweep, contender))
        return steps.model == MODEL_UNCLEAR
                   ? label("time %s", in_time.text)
                   : label("time %s; work %s", in_time.text, in_steps.text);
    Fit fit = steps.model == MODEL_UNCLEAR ? time : steps;
    Label law = steps.model == MODEL_UNCLEAR ? in_time : in_steps;
    const Result *last = NULL;
    for (size_t i = 0; i < sweep->count; i++)
        if (has_time(result_of(summary, sweep->scenarios[i], contender)))
            last = result_of(summary, sweep->scenarios[i], contender);
    if (!last) return law;
    return label("%s; %zu letters would take about %s (extrapolated)", law.text,
                 last->scenario.shape.length + LETTERS_AHEAD,
                 round_time(last->ns.value * pow(fit.parameter, LETTERS_AHEAD), 2).text);
}
