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

/* A slice counts at its fastest, which hides a cost that is paid now and then. Noise also lifts the
 * mean above that, but not by this much in nearly every round. */
static bool hides_a_cost(const Result *result) {
    const double well_above = 1.5;
    size_t above = 0, count = result->sample_count;
    for (size_t i = 0; i < count; i++)
        above += result->samples[i]->cpu_ns_per_word > well_above * result->samples[i]->ns_per_word;
    return count >= 3 && above >= count - count / 6;
}

static void sum_up(Result *result, bool per_board, double timeout_ns) {
    result->note = "";
    for (size_t i = 0; i < result->sample_count; i++) {
        const Sample *sample = result->samples[i];
        result->rounds += sample->status == STATUS_OK;
        if (sample->status <= result->status) continue;
        result->status = sample->status;
        result->note = sample->note;
    }
    double words = result->sample_count ? (double)result->samples[0]->words : NAN;
    double units = per_board && result->sample_count ? result->samples[0]->boards : words;
    double scale = result->words_per_unit = words / units;
    result->bound_ns = result->status == STATUS_TIMEOUT ? timeout_ns / units : NAN;
    result->ns = estimate_scaled(estimate_field(result, offsetof(Sample, ns_per_word)), scale);
    result->mean_ns = hides_a_cost(result)
                          ? scale * estimate_field(result, offsetof(Sample, cpu_ns_per_word)).value
                          : NAN;
    result->setup_ns = estimate_field(result, offsetof(Sample, setup_ns)).value;
    result->compile_ns = estimate_field(result, offsetof(Sample, compile_ns)).value;
    result->steps_per_unit = estimate_field(result, offsetof(Sample, steps)).value / units;
    result->peak_kib = round(estimate_field(result, offsetof(Sample, peak_kib)).value);
    result->gauge_ns = estimate_field(result, offsetof(Sample, gauge_ns)).value;
}

static void sum_up_scenario(Summary *summary, size_t scenario, double timeout_ns) {
    Result *row = &summary->results[scenario * summary->contender_count];
    for (size_t i = 0; i < summary->contender_count; i++)
        sum_up(&row[i], rules[summary->rule]->has_one_list, timeout_ns);
    for (size_t i = 0; i < summary->contender_count; i++) {
        bool is_program = summary->contenders[i].is_program;
        if (is_program) row[i].mean_ns = NAN; /* its time is a mean already */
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

static Disturbance find_disturbance(const Summary *summary) {
    const double marked_share = 0.1, marked_ns = 2e7, launch_ns = 1e6;
    double all_ns = 0, waiting_ns = 0;
    bool has_wall = false;
    for (size_t i = 0; i < summary->run.sample_count; i++) {
        Sample sample = summary->run.samples[i];
        bool is_program = summary->contenders[find_contender(summary, sample.solver)].is_program;
        has_wall |= !isnan(sample.wall_ns_per_word);
        if (isnan(sample.wall_ns_per_word) && !is_program) { /* in 1.0.0 the time was wall time */
            sample.wall_ns_per_word = sample.ns_per_word;
            sample.ns_per_word = NAN;
        }
        all_ns += fmax(0, sample.wall_ns_per_word * (double)sample.words * sample.passes);
        waiting_ns += fmax(0, sample_waiting_ns(&sample) - (is_program ? launch_ns : 0));
    }
    double share = all_ns > 0 ? waiting_ns / all_ns : 0;
    return (Disturbance){share > marked_share && waiting_ns > marked_ns, share, !has_wall};
}

static bool find_rule(Summary *summary, Error *error) {
    const Run *run = &summary->run;
    const char *name = run_meta(run, "rule", NULL);
    RuleId rule = RULE_REUSE;
    while (*name && rule < RULE_COUNT && strcmp(name, rule_names[rule]) != 0) rule++;
    if (rule == RULE_COUNT)
        return fail(error, "meta.csv: found \"%s\" as the rule, expected reuse or tabletop",
                    shortened(name, 40).text);
    for (size_t i = 0; rules[rule]->has_one_list && i < run->sample_count; i++)
        if (!(run->samples[i].boards >= 1))
            return fail(error, "samples.csv: found no number as boards, which this rule needs");
    summary->rule = rule;
    summary->unit = rules[rule]->unit;
    return true;
}

bool summary_make(Summary *summary, Error *error) {
    const Run *run = &summary->run;
    double seconds = run_number(run, "timeout_seconds");
    if (!find_rule(summary, error)) return false;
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
    summary->disturbance = find_disturbance(summary);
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
