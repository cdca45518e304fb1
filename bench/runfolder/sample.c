#include "sample.h"

#include "csv.h"
#include "problem/rule.h"

#include <math.h>
#include <string.h>

const char *const status_names[] = {"ok",    "skipped", "unsupported", "timeout",
                                    "crash", "wrong",   NULL};

const char *const timing_names[] = {"in-process", "whole-process", NULL};
static const char *const timed_passes_names[] = {"any", "first", NULL};

const Column sample_columns[] = {
    SCENARIO_COLUMNS(Sample),
    COLUMN(Sample, solver, TEXT),
    COLUMN(Sample, round, COUNT),
    {"status", COLUMN_CHOICE, offsetof(Sample, status), status_names},
    COLUMN(Sample, words, COUNT),
    COLUMN(Sample, passes, WHOLE),
    COLUMN(Sample, ns_per_word, SIGNED),
    COLUMN(Sample, cpu_ns_per_word, SIGNED),
    COLUMN(Sample, setup_ns, DECIMAL),
    COLUMN(Sample, steps, WHOLE),
    COLUMN(Sample, peak_kib, WHOLE),
    COLUMN(Sample, gauge_ns, DECIMAL),
    COLUMN(Sample, input, TEXT),
    COLUMN(Sample, note, TEXT),
    COLUMN(Sample, wall_ns_per_word, SIGNED),
    COLUMN(Sample, boards, WHOLE),
    COLUMN(Sample, compile_ns, DECIMAL),
    {"rule", COLUMN_CHOICE, offsetof(Sample, rule), rule_names},
    COLUMN(Sample, extra_kib, WHOLE),
    {"timed_passes", COLUMN_CHOICE, offsetof(Sample, timed_passes), timed_passes_names},
    COLUMN(Sample, timed_words, WHOLE),
    COLUMN(Sample, first_call_ns, DECIMAL),
    COLUMN(Sample, table_bytes, WHOLE),
    COLUMN(Sample, file_words, WHOLE),
    /* The last is never a number, which could be cut short unseen. */
    {"timing", COLUMN_CHOICE, offsetof(Sample, timing), timing_names},
    {0},
};

Sample blank_sample(void) {
    Sample sample = {.input = "", .note = ""};
    for (const Column *column = sample_columns; column->name; column++)
        if (column->type == COLUMN_WHOLE || column->type == COLUMN_DECIMAL ||
            column->type == COLUMN_SIGNED)
            memcpy((char *)&sample + column->offset, &(double){NAN}, sizeof(double));
    return sample;
}

double sample_waiting_ns(const Sample *sample) {
    double own = fmax(sample->ns_per_word, sample->cpu_ns_per_word);
    return fmax(0, (sample->wall_ns_per_word - own) * sample->timed_words);
}

bool same_scenario(const Scenario *a, const Scenario *b) {
    return a->shape.rows == b->shape.rows && a->shape.cols == b->shape.cols &&
           a->shape.length == b->shape.length && a->shape.count == b->shape.count &&
           strcmp(a->workload, b->workload) == 0;
}

Label shape_label(Shape shape) {
    return label("%dx%d, %s, %s", shape.rows, shape.cols,
                 plural((double)shape.length, "letter").text,
                 plural((double)shape.count, "word").text);
}

Label scenario_label(const Scenario *scenario) {
    return label("%s %s", shortened(scenario->workload, 80).text,
                 shape_label(scenario->shape).text);
}
