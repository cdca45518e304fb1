/* benchmark.json, in Google Benchmark's format. Its compare.py cannot take a missing time, so what
 * did not finish goes under "unfinished". */
#include "base/memory.h"
#include "report.h"

#include <stdlib.h>

/* A run's text is printable UTF-8 by the time it is loaded. */
static void add_member(Text *json, const char *before, const char *key, const char *value) {
    text_printf(json, "%s\"%s\": \"", before, key);
    for (; *value; value++) {
        if (*value == '"' || *value == '\\') text_add(json, "\\");
        text_append(json, value, 1);
    }
    text_add(json, "\"");
}

static char *name_of(const Result *result) {
    Shape shape = result->scenario.shape;
    return format_string("%s/%s/%dx%d/%zu/%zu", result->solver, result->scenario.workload,
                         shape.rows, shape.cols, shape.length, shape.count);
}

static void begin_entry(Text *json, const char *name) {
    add_member(json, json->bytes[json->size - 1] == '[' ? "\n    {" : ",\n    {", "name", name);
}

static void add_rounds(const Result *result, const char *name, Text *json) {
    for (size_t i = 0; i < result->sample_count; i++) {
        const Sample *sample = result->samples[i];
        begin_entry(json, name);
        add_member(json, ", ", "run_name", name);
        text_printf(
            json,
            ", \"run_type\": \"iteration\", \"repetitions\": %zu, \"repetition_index\": %zu, "
            "\"threads\": 1, \"iterations\": %.0f, \"real_time\": %.10g, "
            "\"cpu_time\": %.10g, \"time_unit\": \"ns\"}",
            result->sample_count, i,
            (sample->passes > 0 ? sample->passes : 1) * (double)sample->words, sample->ns_per_word,
            sample->cpu_ns_per_word > 0 ? sample->cpu_ns_per_word : sample->ns_per_word);
    }
}

static void add_results(const Summary *summary, bool finished, Text *json) {
    for (size_t i = 0; i < summary->scenario_count * summary->contender_count; i++) {
        const Result *result = &summary->results[i];
        if (result->sample_count == 0 || has_time(result) != finished) continue;
        char *name = name_of(result);
        if (finished) {
            add_rounds(result, name, json);
        } else {
            begin_entry(json, name);
            add_member(json, ", ", "status", status_names[result->status]);
            add_member(json, ", ", "note", result->note);
            text_add(json, "}");
        }
        free(name);
    }
}

void json_view(const Summary *summary, Text *json) {
    static const char *const keys[] = {"date",        "version",  "command", "cpu",
                                       "vector_path", "compiler", "flags",   "seed"};
    add_member(json, "{\n  \"context\": {\n    ", "executable", "boggle-bench");
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        add_member(json, ",\n    ", keys[i], run_meta(&summary->run, keys[i], NULL));
    text_add(json, "\n  },\n  \"benchmarks\": [");
    add_results(summary, true, json);
    text_add(json, "\n  ],\n  \"unfinished\": [");
    add_results(summary, false, json);
    text_add(json, "\n  ]\n}\n");
}
