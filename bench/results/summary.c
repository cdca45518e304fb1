#include "summary.h"
#include "base/memory.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static void enter(Summary *summary, const char *name, bool is_program) {
    if (!name || find_contender(summary, name) != NOT_FOUND) return;
    if (is_program && summary->first_program == NOT_FOUND)
        summary->first_program = summary->contender_count;
    APPEND(summary->contenders, summary->contender_count, ((ContenderInfo){name, is_program}));
}

static void list_scenarios_and_contenders(Summary *summary) {
    const Run *run = &summary->run;
    summary->first_program = NOT_FOUND;
    for (size_t i = 0; i < run->meta_count; i++) {
        enter(summary, meta_row_name(&run->meta[i], "solver"), false);
        enter(summary, meta_row_name(&run->meta[i], "program"), true);
    }
    for (size_t i = 0; i < run->sample_count; i++) {
        enter(summary, run->samples[i].solver, false);
        if (find_scenario(summary, &run->samples[i].scenario) == NOT_FOUND)
            APPEND(summary->scenarios, summary->scenario_count, run->samples[i].scenario);
    }
    summary->baseline = find_contender(summary, run_meta(run, "baseline", NULL));
}

/* Keeps the samples in order of round. */
static bool file_sample(Result *result, const Sample *sample, Error *error) {
    result->samples = grow(result->samples, result->sample_count, sizeof(const Sample *));
    size_t at = result->sample_count++;
    for (; at > 0 && result->samples[at - 1]->round > sample->round; at--)
        result->samples[at] = result->samples[at - 1];
    result->samples[at] = sample;
    if (at == 0 || result->samples[at - 1]->round < sample->round) return true;
    return fail(error, "samples.csv: found round %zu of %s twice in %s, expected it once",
                sample->round, sample->solver, scenario_label(&sample->scenario).text);
}

/* Over the samples in which the double at `offset` is known. */
static Estimate estimate_field(const Result *result, size_t offset) {
    if (!has_time(result)) return UNKNOWN_ESTIMATE;
    double *values = allocate(result->sample_count, sizeof *values);
    size_t count = 0;
    for (size_t i = 0; i < result->sample_count; i++) {
        memcpy(&values[count], (const char *)result->samples[i] + offset, sizeof *values);
        if (!isnan(values[count])) count++;
    }
    Estimate estimate = estimate_median(values, count);
    free(values);
    return estimate;
}

static void sum_up(Result *result, double timeout_ns) {
    result->note = "";
    for (size_t i = 0; i < result->sample_count; i++) {
        const Sample *sample = result->samples[i];
        result->rounds += sample->status == STATUS_OK;
        if (sample->status <= result->status) continue;
        result->status = sample->status;
        result->note = sample->note;
    }
    double words = result->sample_count ? (double)result->samples[0]->words : NAN;
    result->bound_ns = result->status == STATUS_TIMEOUT ? timeout_ns / words : NAN;
    result->ns = estimate_field(result, offsetof(Sample, ns_per_word));
    result->setup_ns = estimate_field(result, offsetof(Sample, setup_ns)).value;
    result->steps_per_word = estimate_field(result, offsetof(Sample, steps)).value / words;
    result->peak_kib = round(estimate_field(result, offsetof(Sample, peak_kib)).value);
    result->gauge_ns = estimate_field(result, offsetof(Sample, gauge_ns)).value;
}

static void sum_up_scenario(Summary *summary, size_t scenario, double timeout_ns) {
    Result *row = &summary->results[scenario * summary->contender_count];
    for (size_t i = 0; i < summary->contender_count; i++) sum_up(&row[i], timeout_ns);
    for (size_t i = 0; i < summary->contender_count; i++) {
        bool is_program = summary->contenders[i].is_program;
        row[i].scenario = summary->scenarios[scenario];
        row[i].solver = summary->contenders[i].name;
        row[i].timing = is_program ? "whole-process" : "in-process";
        row[i].speedup = summary->baseline == NOT_FOUND
                             ? UNKNOWN_ESTIMATE
                             : paired_speedup(&row[i], &row[summary->baseline]);
        row[i].program_speedup =
            is_program ? paired_speedup(&row[i], &row[summary->first_program]) : UNKNOWN_ESTIMATE;
    }
}

bool summary_make(Summary *summary, Error *error) {
    const Run *run = &summary->run;
    double seconds = strtod(run_meta(run, "timeout_seconds", NULL), NULL);
    list_scenarios_and_contenders(summary);
    summary->results = allocate(summary->scenario_count * summary->contender_count, sizeof(Result));
    for (size_t i = 0; i < run->sample_count; i++) {
        const Sample *sample = &run->samples[i];
        size_t row = find_scenario(summary, &sample->scenario) * summary->contender_count;
        if (!file_sample(&summary->results[row + find_contender(summary, sample->solver)], sample,
                         error))
            return false;
        if (sample->status == STATUS_TIMEOUT && !(seconds >= 1e-6 && seconds <= 1e6))
            return fail(error, "meta.csv: found no number of seconds as timeout_seconds");
    }
    for (size_t scenario = 0; scenario < summary->scenario_count; scenario++)
        sum_up_scenario(summary, scenario, seconds * 1e9);
    find_sweeps(summary);
    return true;
}

bool summary_load(Summary *summary, const char *folder, Error *error) {
    *summary = (Summary){0};
    if (!run_load(&summary->run, folder, error)) return false;
    Error cause;
    return summary_make(summary, &cause) || fail(error, "%s/%s", folder, cause.text);
}

void summary_free(Summary *summary) {
    for (size_t i = 0; i < summary->scenario_count * summary->contender_count; i++)
        free(summary->results[i].samples);
    free_sweeps(summary);
    free(summary->results);
    free(summary->contenders);
    free(summary->scenarios);
    run_free(&summary->run);
}

void summary_csv(const Summary *summary, Text *csv) {
    static const Column columns[] = {
        SCENARIO_COLUMNS(Result),
        {"solver", COLUMN_TEXT, offsetof(Result, solver), NULL},
        {"status", COLUMN_CHOICE, offsetof(Result, status), status_names},
        {"rounds", COLUMN_COUNT, offsetof(Result, rounds), NULL},
        {"ns_per_word", COLUMN_DECIMAL, offsetof(Result, ns.value), NULL},
        {"ns_low", COLUMN_DECIMAL, offsetof(Result, ns.low), NULL},
        {"ns_high", COLUMN_DECIMAL, offsetof(Result, ns.high), NULL},
        {"setup_ns", COLUMN_DECIMAL, offsetof(Result, setup_ns), NULL},
        {"steps_per_word", COLUMN_DECIMAL, offsetof(Result, steps_per_word), NULL},
        {"peak_kib", COLUMN_WHOLE, offsetof(Result, peak_kib), NULL},
        {"speedup", COLUMN_DECIMAL, offsetof(Result, speedup.value), NULL},
        {"speedup_low", COLUMN_DECIMAL, offsetof(Result, speedup.low), NULL},
        {"speedup_high", COLUMN_DECIMAL, offsetof(Result, speedup.high), NULL},
        {"timing", COLUMN_TEXT, offsetof(Result, timing), NULL},
        {"program_speedup", COLUMN_DECIMAL, offsetof(Result, program_speedup.value), NULL},
        {"program_speedup_low", COLUMN_DECIMAL, offsetof(Result, program_speedup.low), NULL},
        {"program_speedup_high", COLUMN_DECIMAL, offsetof(Result, program_speedup.high), NULL},
        {"note", COLUMN_TEXT, offsetof(Result, note), NULL},
        {0},
    };
    csv_add_header(csv, columns);
    for (size_t i = 0; i < summary->scenario_count * summary->contender_count; i++)
        if (summary->results[i].sample_count > 0)
            csv_add_record(csv, columns, &summary->results[i]);
}
