/* Runs with scripted times. Start from a Summary of zeros, add samples, and end the script. */
#ifndef SCRIPT_H
#define SCRIPT_H

#include "analysis/summary.h"
#include "test.h"

/* Of one word, on a machine whose gauge reads 1000. The caller may change it until the next one. */
static inline Sample *script_sample(Summary *summary, const char *solver, Shape shape, size_t round,
                                    double ns) {
    Sample sample = blank_sample();
    sample.scenario = (Scenario){"scripted", shape};
    sample.solver = solver;
    sample.round = round;
    sample.words = 1;
    sample.passes = 1;
    sample.ns_per_word = ns;
    sample.gauge_ns = 1000;
    APPEND(summary->run.samples, summary->run.sample_count, sample);
    return &summary->run.samples[summary->run.sample_count - 1];
}

/* `meta` is further rows of meta.csv. */
static inline void script_end(Summary *summary, const char *meta) {
    Error error;
    text_printf(&summary->run.meta_bytes, "key,value\nformat,1\ntimeout_seconds,3\n%s", meta);
    CHECK_THAT(run_parse_meta(&summary->run, "meta", &error) && summary_make(summary, &error), "%s",
               error.text);
}

#endif
