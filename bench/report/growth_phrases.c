#include "growth_phrases.h"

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

Label sweep_label(const Sweep *sweep) {
    Shape shape = sweep->fixed.shape;
    Label name = shortened(sweep->fixed.workload, 40), words = plural((double)shape.count, "word");
    if (sweep->axis == AXIS_LENGTH)
        return label("%s %dx%d, %s", name.text, shape.rows, shape.cols, words.text);
    if (sweep->axis == AXIS_COUNT) return label("%s %dx%d", name.text, shape.rows, shape.cols);
    return label("%s, %s, %s", name.text, plural((double)shape.length, "letter").text, words.text);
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
    case MODEL_POWER:
        return label("proportional to %s to the power %.2f", axes[axis].variable, fit.parameter);
    case MODEL_EXPONENTIAL: return label("exponential, ×%s for each %s", number.text, unit);
    default: return label("unclear");
    }
}

static const char *const measure_names[] = {[MEASURE_TIME] = "time", [MEASURE_STEPS] = "steps"};

Label base_phrase(const Growth *growth) {
    return label("×%s in %s for each letter",
                 rounded_label(growth->fits[growth->surest].parameter).text,
                 measure_names[growth->surest]);
}

Label growth_sentence(const Sweep *sweep, const ContenderInfo *who, const Growth *growth) {
    Fit steps = growth->fits[MEASURE_STEPS], time = growth->fits[MEASURE_TIME];
    Label name = contender_label_within(who, 30), workload = shortened(sweep->fixed.workload, 30);
    if (!growth->is_exponential) {
        Label start =
            label("On %s, the time of %s by %s is %s", workload.text, name.text,
                  axis_phrase(sweep->axis), fit_phrase(time, sweep->axis, MEASURE_TIME).text);
        if (steps.model == MODEL_UNCLEAR) return label("%s.", start.text);
        return label("%s. Its steps are %s.", start.text,
                     fit_phrase(steps, sweep->axis, MEASURE_STEPS).text);
    }
    Label law = label("On %s, %s is exponential: each letter multiplies its %s by %s",
                      workload.text, name.text, measure_names[growth->surest],
                      rounded_label(growth->fits[growth->surest].parameter).text);
    if (isnan(time.forecast)) return label("%s.", law.text);
    return label("%s, so %.0f letters would take about %s%s.", law.text, time.reach,
                 round_time(time.forecast, 2).text, who->is_program ? " after start-up" : "");
}
