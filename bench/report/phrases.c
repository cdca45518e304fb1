#include "phrases.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

Label entrant_label_within(const Summary *summary, size_t entrant, size_t name_width) {
    const Entrant *who = &summary->entrants[entrant];
    return label("%s%s", shortened(who->name, name_width).text,
                 who->is_program ? PROGRAM_MARK : "");
}

Label entrant_label(const Summary *summary, size_t entrant) {
    return entrant_label_within(summary, entrant, 60);
}

/* To at most this many figures: 3 s, not 3.00 s. */
static Label round_time(double ns, int figures) {
    Label time = time_label(ns);
    char *unit = NULL;
    double number = strtod(time.text, &unit);
    if (*unit != ' ') return time;
    return label("%g%s", strtod(label("%.*g", figures, number).text, NULL), unit);
}

Label time_phrase(const Result *result) {
    if (result->sample_count == 0) return label("not run");
    if (result->status == STATUS_TIMEOUT)
        return label("> %s", round_time(result->bound_ns, 3).text);
    return has_time(result) ? time_label(result->ns.value)
                            : label("%s", status_names[result->status]);
}

Label spread_phrase(const Result *result) {
    double percent = 50 * (result->ns.high - result->ns.low) / result->ns.value;
    return isnan(percent) ? label("%s", "") : label("±%.*f%%", percent < 9.95, percent);
}

Label steps_phrase(const Result *result) {
    double steps = result->steps_per_word;
    if (isnan(steps)) return label("%s", "");
    return steps >= 100 || steps == floor(steps) ? whole_label(steps) : rounded_label(steps);
}

Label speedup_phrase(Estimate speedup) {
    if (interval_holds(speedup, 1)) return label("no difference found");
    bool faster = speedup.value >= 1;
    if (!faster) speedup = (Estimate){1 / speedup.value, 1 / speedup.high, 1 / speedup.low};
    Label times = label("%s× %s", rounded_label(speedup.value).text, faster ? "faster" : "slower");
    if (isnan(speedup.low)) return times;
    return label("%s (%s–%s)", times.text, rounded_label(speedup.low).text,
                 rounded_label(speedup.high).text);
}

static void add_remark(Text *text, size_t start, Label remark) {
    if (remark.text[0]) text_printf(text, "%s%s", text->size > start ? "; " : "", remark.text);
}

static Label against_baseline(const Summary *summary, size_t cell, size_t entrant) {
    const Result *result = result_of(summary, cell, entrant);
    if (entrant == summary->baseline) return label("baseline");
    if (summary->baseline == NOT_FOUND) return label("%s", "");
    bool unlike =
        summary->entrants[entrant].is_program != summary->entrants[summary->baseline].is_program;
    double at_least = result_of(summary, cell, summary->baseline)->bound_ns / result->ns.value;
    Label phrase = !isnan(result->speedup.value) ? speedup_phrase(result->speedup)
                   : at_least > 1 ? label("> %s× faster", rounded_label(at_least).text)
                                  : label("%s", "");
    return label("%s%s", phrase.text, unlike && phrase.text[0] ? PROGRAM_MARK : "");
}

void add_remarks(const Summary *summary, size_t cell, size_t entrant, Text *text) {
    const Result *result = result_of(summary, cell, entrant);
    size_t start = text->size;
    if (result->status == STATUS_TIMEOUT) {
        double words = (double)result->samples[0]->words;
        text_printf(text, "timeout: > %s for %s", round_time(result->bound_ns * words, 3).text,
                    plural(words, "word").text);
    }
    if (!has_time(result)) {
        text_add(text, result->note);
        return;
    }
    add_remark(text, start, against_baseline(summary, cell, entrant));
    if (!isnan(result->program_speedup.value) && entrant != summary->first_program &&
        entrant != summary->baseline && summary->baseline != summary->first_program)
        add_remark(text, start,
                   label("against %s: %s", entrant_label(summary, summary->first_program).text,
                         speedup_phrase(result->program_speedup).text));
    if (summary->entrants[entrant].is_program && !isnan(result->setup_ns))
        add_remark(text, start, label("start-up %s", time_label(result->setup_ns).text));
    if ((double)result->rounds < strtod(run_meta(&summary->run, "rounds", NULL), NULL))
        add_remark(text, start, label("only %s", plural((double)result->rounds, "round").text));
}

Label sweep_label(const Summary *summary, const Sweep *sweep) {
    const Cell *cell = &summary->cells[sweep->cells[0]];
    Shape shape = cell->shape;
    Label name = shortened(cell->workload, 40), words = plural((double)shape.count, "word");
    if (sweep->axis == AXIS_LENGTH)
        return label("%s %dx%d, %s", name.text, shape.rows, shape.cols, words.text);
    return label("%s, %s, %s", name.text, plural((double)shape.length, "letter").text, words.text);
}

Label growth_heading(const Summary *summary, const Sweep *sweep) {
    return label("Growth with %s: %s", sweep->axis == AXIS_LENGTH ? "word length" : "board size",
                 sweep_label(summary, sweep).text);
}

Label fit_phrase(Fit fit, Axis axis, Measure measure) {
    const char *unit = axis == AXIS_LENGTH ? "letter" : "cell";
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
        return label("as %s to the power %.2f", axis == AXIS_LENGTH ? "length" : "cells",
                     fit.parameter);
    case MODEL_EXPONENTIAL: return label("exponential, ×%s for each %s", number.text, unit);
    default: return label("unclear");
    }
}

bool grows_exponentially(const Sweep *sweep, size_t entrant) {
    Model by_steps = fit_of(sweep, entrant, MEASURE_STEPS).model;
    Model model = by_steps == MODEL_UNCLEAR ? fit_of(sweep, entrant, MEASURE_TIME).model : by_steps;
    return sweep->axis == AXIS_LENGTH && model == MODEL_EXPONENTIAL;
}

Label growth_phrase(const Summary *summary, const Sweep *sweep, size_t entrant) {
    enum { LETTERS_AHEAD = 5 };
    Fit steps = fit_of(sweep, entrant, MEASURE_STEPS), time = fit_of(sweep, entrant, MEASURE_TIME);
    Label in_time = fit_phrase(time, sweep->axis, MEASURE_TIME),
          in_steps = fit_phrase(steps, sweep->axis, MEASURE_STEPS);
    if (!grows_exponentially(sweep, entrant))
        return steps.model == MODEL_UNCLEAR
                   ? label("time %s", in_time.text)
                   : label("time %s; work %s", in_time.text, in_steps.text);
    Fit fit = steps.model == MODEL_UNCLEAR ? time : steps;
    Label law = steps.model == MODEL_UNCLEAR ? in_time : in_steps;
    const Result *last = NULL;
    for (size_t i = 0; i < sweep->count; i++)
        if (has_time(result_of(summary, sweep->cells[i], entrant)))
            last = result_of(summary, sweep->cells[i], entrant);
    if (!last) return law;
    return label("%s; %zu letters would take about %s (extrapolated)", law.text,
                 last->cell.shape.length + LETTERS_AHEAD,
                 round_time(last->ns.value * pow(fit.parameter, LETTERS_AHEAD), 2).text);
}

Label machine_phrase(const Run *run) {
    bool pinned = strcmp(run_meta(run, "pinned", NULL), "yes") == 0;
    return label("%s (%s, %s), %s %s, seed %s", run_meta(run, "cpu", NULL),
                 run_meta(run, "vector_path", NULL), pinned ? "one core" : "not pinned",
                 run_meta(run, "compiler", NULL), run_meta(run, "flags", NULL),
                 run_meta(run, "seed", NULL));
}
