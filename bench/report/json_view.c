#include "json_view.h"

#include "analysis/summary.h"
#include "base/label.h"
#include "base/memory.h"
#include "phrases.h"
#include "problem/input.h"
#include "problem/rule.h"
#include "runfolder/normalise.h"
#include "runfolder/run.h"
#include "runfolder/sample.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

/* A run's text is printable UTF-8 by the time it is loaded. */
static void add_member(Text *json, const char *before, const char *key, const char *value) {
    size_t plain = strcspn(value, "\"\\");
    text_printf(json, "%s\"%s\": \"%.*s", before, key, (int)plain, value);
    for (value += plain; *value; value++) {
        if (*value == '"' || *value == '\\') text_add(json, "\\");
        text_append(json, value, 1);
    }
    text_add(json, "\"");
}

static char *name_of(const Result *result) {
    Shape shape = result->scenario.shape;
    return format_string("%s/%s/%dx%d/%zu/%zu", result->who->name, result->scenario.workload,
                         shape.rows, shape.cols, shape.length, shape.count);
}

static void begin_entry(Text *json, const char *name, const char *run_type) {
    add_member(json, json->bytes[json->size - 1] == '[' ? "\n    {" : ",\n    {", "name", name);
    if (run_type) {
        add_member(json, ", ", "run_name", name);
        add_member(json, ", ", "run_type", run_type);
    }
}

static void end_entry(Text *json, double iterations, double ns, double cpu_ns) {
    text_printf(json,
                ", \"threads\": 1, \"iterations\": %.0f, \"real_time\": %.10g, "
                "\"cpu_time\": %.10g, \"time_unit\": \"ns\"}",
                iterations, ns, cpu_ns);
}

static double cpu_ns_of(const Result *result, const Sample *sample) {
    return result->words_per_unit *
           (sample->cpu_ns_per_word > 0 ? sample->cpu_ns_per_word : sample->ns_per_word);
}

/* As in Google's own aggregates, its iterations are the rounds. */
static void end_median(const Result *result, Text *json) {
    end_entry(json, (double)result->sample_count, result->median_ns,
              result->cpu_ns > 0 ? result->cpu_ns : result->median_ns);
}

static void add_rounds(const Result *result, const char *name, Text *json) {
    for (size_t i = 0; i < result->sample_count; i++) {
        const Sample *sample = result->samples[i];
        begin_entry(json, name, "iteration");
        text_printf(json, ", \"repetitions\": %zu, \"repetition_index\": %zu", result->sample_count,
                    i);
        end_entry(json,
                  (sample->timed_words > 0 ? sample->timed_words : (double)sample->words) /
                      result->words_per_unit,
                  sample->ns_per_word * result->words_per_unit, cpu_ns_of(result, sample));
    }
    char *aggregate = format_string("%s_median", name);
    begin_entry(json, aggregate, NULL);
    add_member(json, ", ", "run_name", name);
    text_printf(json,
                ", \"run_type\": \"aggregate\", \"repetitions\": %zu, "
                "\"aggregate_name\": \"median\", \"aggregate_unit\": \"time\"",
                result->sample_count);
    end_median(result, json);
    free(aggregate);
}

static void add_median(const Result *result, const char *name, Text *json) {
    begin_entry(json, name, "iteration");
    end_median(result, json);
}

static void add_unfinished(const Result *result, const char *name, Text *json) {
    begin_entry(json, name, NULL);
    add_member(json, ", ", "status", status_names[result->status]);
    add_member(json, ", ", "note", result->note);
    text_add(json, "}");
}

typedef void (*AddResult)(const Result *result, const char *name, Text *json);

static void add_results(const Summary *summary, bool finished, AddResult add, Text *json) {
    for (size_t i = 0; i < result_count(summary); i++) {
        const Result *result = &summary->results[i];
        if (result->sample_count == 0 || has_time(result) != finished) continue;
        char *name = name_of(result);
        add(result, name, json);
        free(name);
    }
}

/* Bencher refuses a file without "caches", and compare.py an entry without a time. */
static void add_run(const Analysis *analysis, AddResult add_finished, Text *json) {
    static const char *const keys[] = {"date",        "version",  "command", "cpu",
                                       "vector_path", "compiler", "flags",   "seed"};
    text_add(json, "{\n  \"context\": {");
    const Summary *summary = &analysis->summary;
    Label warning = warning_phrase(analysis);
    if (*warning.text) text_printf(json, "\n    \"warning\": \"%s\",", warning.text);
    add_member(json, "\n    ", "executable", "boggle-bench");
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        add_member(json, ",\n    ", keys[i], run_meta(&summary->run, keys[i], NULL));
    add_member(json, ",\n    ", "time_per", summary->rule->unit);
    text_add(json, ",\n    \"caches\": []\n  },\n  \"benchmarks\": [");
    add_results(summary, true, add_finished, json);
    text_add(json, "\n  ],\n  \"unfinished\": [");
    add_results(summary, false, add_unfinished, json);
    text_add(json, "\n  ]\n}\n");
}

void benchmark_json(const Analysis *analysis, Text *json) {
    add_run(analysis, add_rounds, json);
}

void medians_json(const Analysis *analysis, Text *json) {
    add_run(analysis, add_median, json);
}
