#include "growth_phrases.h"

#include "analysis/summary.h"
#include "phrases.h"
#include "problem/input.h"
#include "runfolder/sample.h"
#include "scales.h"
#include "stats/fit.h"

#include <math.h>
#include <stdlib.h>

Label sweep_label(const Sweep *sweep) {
    Shape shape = sweep->fixed.shape;
    Label name = shortened(sweep->fixed.workload, 40), words = plural((double)shape.count, "word");
    if (sweep->axis == AXIS_LENGTH)
        return label("%s %dx%d, %s", name.text, shape.rows, shape.cols, words.text);
    if (sweep->axis == AXIS_COUNT) return label("%s %dx%d", name.text, shape.rows, shape.cols);
    return label("%s, %s, %s", name.text, plural((double)shape.length, "letter").text, words.text);
}

static Label amount_of(double value, Measure measure) {
    if (measure == MEASURE_TIME) return time_label(value);
    double steps = strtod(label("%.3g", value).text, NULL);
    return steps == floor(steps) ? plural(steps, "step") : label("%g steps", steps);
}

static Label fit_phrase(Fit fit, Axis axis, Measure measure) {
    const char *unit = axes[axis].unit;
    Label number = rounded_label(fit.parameter), amount = amount_of(fit.parameter, measure);
    if (fit.model == MODEL_LINEAR && fit.parameter < 0.1)
        return label("linear, +1 %s for every %s %ss", measure == MEASURE_TIME ? "ns" : "step",
                     rounded_label(1 / fit.parameter).text, unit);
    switch (fit.model) {
    case MODEL_CONSTANT:
        return label("%sconstant at %s", fit.error > 1e-9 ? "nearly " : "", amount.text);
    case MODEL_LINEAR: return label("linear, +%s for each %s", amount.text, unit);
    case MODEL_POWER:
        return label("proportional to %s to the power %.2f", axes[axis].variable, fit.parameter);
    case MODEL_EXPONENTIAL: return label("exponential, ×%s for each %s", number.text, unit);
    default: return label("unclear");
    }
}

Label law_phrase(const Growth *growth, Axis axis, Measure measure) {
    Fit fit = growth->fits[measure];
    if (measure == MEASURE_STEPS)
        return growth->has_steps ? fit_phrase(fit, axis, measure) : label("%s", "");
    return growth->is_hidden ? label("hidden by start-up") : fit_phrase(fit, axis, measure);
}

Label growth_sentence(const Sweep *sweep, const ContenderInfo *who, const Growth *growth) {
    Fit time = growth->fits[MEASURE_TIME];
    Label name = contender_label_within(who, 30);
    if (growth->dear_steps && !growth->is_exponential)
        return label("the time of %s grows faster than its steps: a step takes %s at %s, and %s at "
                     "%s.",
                     name.text, time_label(step_ns_of(growth->cheap_steps)).text,
                     size_phrase(sweep->axis, &growth->cheap_steps->scenario).text,
                     time_label(step_ns_of(growth->dear_steps)).text,
                     size_phrase(sweep->axis, &growth->dear_steps->scenario).text);
    if (!has_law(growth))
        return label("%s spends most of its time on start-up, which hides its growth.", name.text);
    Label law =
        growth->is_exponential
            ? label("%s is exponential: each letter multiplies its %s by %s", name.text,
                    growth->surest == MEASURE_TIME ? "time" : "steps",
                    rounded_label(growth->fits[growth->surest].parameter).text)
            : label("%s is %s", name.text, law_phrase(growth, sweep->axis, growth->surest).text);
    if (growth->is_hidden) return label("%s; in its time, start-up hides that.", law.text);
    if (isnan(time.forecast)) return label("%s.", law.text);
    return label("%s, so %.0f letters would take about %s.", law.text, time.reach,
                 round_time(time.forecast, 2).text);
}
