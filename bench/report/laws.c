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
    if (sweep->axis == AXIS_COUNT) return label("%s %dx%d", name.text, shape.rows, shape.cols);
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
    return fit_of(sweep, contender, surest_measure(sweep, contender)).model == MODEL_EXPONENTIAL;
}

Label base_phrase(const Sweep *sweep, size_t contender) {
    Measure measure = surest_measure(sweep, contender);
    return label("×%s in %s for each %s",
                 rounded_label(fit_of(sweep, contender, measure).parameter).text,
                 measure == MEASURE_STEPS ? "steps" : "time", axes[sweep->axis].unit);
}

Label growth_phrase(const Summary *summary, const Sweep *sweep, size_t contender) {
    Fit steps = fit_of(sweep, contender, MEASURE_STEPS),
        time = fit_of(sweep, contender, MEASURE_TIME);
    if (!grows_exponentially(sweep, contender)) {
        Label in_time = label("time %s", fit_phrase(time, sweep->axis, MEASURE_TIME).text);
        if (steps.model == MODEL_UNCLEAR) return in_time;
        return label("%s; work %s", in_time.text,
                     fit_phrase(steps, sweep->axis, MEASURE_STEPS).text);
    }
    Label law = label("exponential, %s", base_phrase(sweep, contender).text);
    if (isnan(time.forecast)) return law;
    return label("%s; %.0f letters would take about %s%s (extrapolated)", law.text, time.reach,
                 round_time(time.forecast, 2).text,
                 summary->contenders[contender].is_program ? " after start-up" : "");
}
