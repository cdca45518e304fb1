#include "summary.h"

#include "base/label.h"
#include "base/memory.h"
#include "base/text.h"
#include "comparison.h"
#include "problem/input.h"
#include "runfolder/load.h"
#include "runfolder/normalise.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* The slot of the hash table that holds the scenario's number plus 1, or else the empty one
 * for it. */
static size_t *slot_for(const Summary *summary, const Scenario *scenario) {
    size_t slots = 2 * summary->run.sample_count + 1;
    Shape shape = scenario->shape;
    size_t sizes[] = {(size_t)shape.rows, (size_t)shape.cols, shape.length, shape.count};
    size_t at = (size_t)((hash_bytes(sizes, sizeof sizes) ^
                          hash_bytes(scenario->workload, strlen(scenario->workload))) %
                         slots);
    while (summary->index[at] &&
           !same_scenario(&summary->scenarios[summary->index[at] - 1], scenario))
        at = (at + 1) % slots;
    return &summary->index[at];
}

size_t find_scenario(const Summary *summary, const Scenario *scenario) {
    size_t number = *slot_for(summary, scenario);
    return number > 0 ? number - 1 : NOT_FOUND;
}

static void list_scenarios(Summary *summary) {
    const Run *run = &summary->run;
    summary->index = allocate(2 * run->sample_count + 1, sizeof *summary->index);
    for (size_t i = 0; i < run->sample_count; i++) {
        size_t *slot = slot_for(summary, &run->samples[i].scenario);
        if (*slot) continue;
        APPEND(summary->scenarios, summary->scenario_count, run->samples[i].scenario);
        *slot = summary->scenario_count;
    }
}

/* Keeps the samples in order of round. */
static bool add_sample(Result *result, const Sample *sample, Error *error) {
    result->samples = grow(result->samples, result->sample_count, sizeof(const Sample *));
    size_t at = result->sample_count++;
    for (; at > 0 && result->samples[at - 1]->round > sample->round; at--)
        result->samples[at] = result->samples[at - 1];
    result->samples[at] = sample;
    if (at == 0 || result->samples[at - 1]->round < sample->round) return true;
    return fail(error, "samples.csv: found round %zu of %s twice in %s, expected it once",
                sample->round, sample->solver, scenario_label(&sample->scenario).text);
}

/* The median of the double at `offset`, over the samples in which it is known. */
static double median_of_field(const Result *result, size_t offset) {
    if (!has_finished(result)) return NAN;
    double *values = allocate(result->sample_count, sizeof *values);
    size_t count = 0;
    for (size_t i = 0; i < result->sample_count; i++) {
        memcpy(&values[count], (const char *)result->samples[i] + offset, sizeof *values);
        if (!isnan(values[count])) count++;
    }
    double middle = median(values, count);
    free(values);
    return middle;
}

#define MEDIAN(result, field) median_of_field(result, offsetof(Sample, field))

static Factor time_to_the(const Result *result, double power) {
    return (Factor){result->times, result->sample_count, power};
}

static void take_mean_time(Result *result) {
    result->ns = UNKNOWN_ESTIMATE;
    result->at_most_ns = NAN;
    if (!has_finished(result)) return;
    result->times = allocate(result->sample_count, sizeof *result->times);
    double total = 0;
    for (size_t i = 0; i < result->sample_count; i++) {
        const Sample *sample = result->samples[i];
        result->times[i] = (Reading){sample->round, sample->ns_per_word * result->words_per_unit};
        total += result->times[i].value;
    }
    if (result->who->is_program && !result->who->includes_start_up) {
        /* Both ends are used as bounds on one side only. */
        Estimate beyond = plain_mean(result->times, result->sample_count, 2 * MISS_CHANCE);
        double file_ns = beyond.value / result->words_per_unit * MEDIAN(result, file_words);
        if (fmin(beyond.value, beyond.low) <= 0 && !(file_ns > MEDIAN(result, setup_ns))) {
            result->at_most_ns = beyond.high > 0 ? beyond.high : INFINITY;
            return;
        }
    }
    Factor mean = time_to_the(result, 1);
    result->ns = ratio_estimate(product_of_means(&mean, 1), MISS_CHANCE);
    result->ns.value = total / (double)result->sample_count; /* without the logarithm's rounding */
}

static void sum_up(const Summary *summary, Result *result) {
    result->note = "";
    for (size_t i = 0; i < result->sample_count; i++) {
        const Sample *sample = result->samples[i];
        result->rounds += sample->status == STATUS_OK;
        result->remembers |= sample->timed_passes == FIRST_PASS;
        result->steps_vary |= fabs(sample->steps - result->samples[0]->steps) > 0;
        if (sample->status <= result->status) continue;
        result->status = sample->status;
        result->note = sample->note;
    }
    double words = result->sample_count ? (double)result->samples[0]->words : NAN;
    double units =
        summary->rule->has_one_list && result->sample_count ? result->samples[0]->boards : words;
    result->words_per_unit = words / units;
    result->bound_ns = result->status == STATUS_TIMEOUT ? summary->run.timeout_ns / units : NAN;
    take_mean_time(result);
    result->median_ns = MEDIAN(result, ns_per_word) * result->words_per_unit;
    if (!(result->median_ns > 0)) result->median_ns = result->ns.value;
    result->cpu_ns = MEDIAN(result, cpu_ns_per_word) * result->words_per_unit;
    result->setup_ns = MEDIAN(result, setup_ns);
    result->compile_ns = MEDIAN(result, compile_ns);
    result->steps_per_unit = MEDIAN(result, steps) / units;
    /* A count is left out only for slow code. Where quick code has none, the count failed. */
    double slow_ns = summary->run.timeout_ns / 100;
    result->has_too_many_steps = *result->who->step && isnan(result->steps_per_unit) &&
                                 fmax(result->ns.value * units, result->setup_ns) > slow_ns;
    result->peak_kib = round(MEDIAN(result, peak_kib));
    result->extra_kib = round(MEDIAN(result, extra_kib));
    result->gauge_ns = MEDIAN(result, gauge_ns);
    result->timed_words = MEDIAN(result, timed_words);
    result->first_call_ns = MEDIAN(result, first_call_ns);
    result->table_bytes = result->sample_count ? result->samples[0]->table_bytes : NAN;
}

static void sum_up_row(Summary *summary, size_t scenario) {
    Result *row = &summary->results[scenario * summary->contender_count];
    size_t most_words = 0;
    for (size_t i = 0; i < summary->contender_count; i++) {
        row[i].scenario = summary->scenarios[scenario];
        row[i].who = &summary->run.contenders[i];
        sum_up(summary, &row[i]);
        summary->is_wrong[i] |= row[i].status == STATUS_WRONG;
        if (has_finished(&row[i]) && row[i].samples[0]->words > most_words)
            most_words = row[i].samples[0]->words;
    }
    for (size_t i = 0; i < summary->contender_count; i++)
        row[i].is_partial = has_time(&row[i]) && row[i].samples[0]->words < most_words;
}

/* These two bound a result from below and from above, and are NAN where nothing does. */
static double least_time(const Result *result) {
    return fmin(time_or_bound(result), result->ns.low);
}

static double most_time(const Result *result) {
    return fmax(fmax(result->ns.value, result->ns.high), result->at_most_ns);
}

Comparison compare_results(const Summary *summary, const Result *result, const Result *other) {
    if (result == other && has_time(result)) return conclude((Estimate){1, 1, 1}, LAYOUT_BIAS);
    if (!has_time(result) || !has_time(other)) {
        Estimate bounds = {NAN, least_time(result) / most_time(other),
                           most_time(result) / least_time(other)};
        return conclude(bounds, LAYOUT_BIAS);
    }
    Factor factors[] = {time_to_the(result, 1), time_to_the(other, -1)};
    return conclude(ratio_estimate(product_of_means(factors, 2), summary->miss_chance),
                    LAYOUT_BIAS);
}

Comparison compare_fairly(const Summary *summary, const Result *result, const Result *other) {
    Comparison comparison = compare_results(summary, result, other);
    if (result->who->is_program == other->who->is_program) return comparison;
    return conclude(result->who->is_program ? (Estimate){NAN, NAN, comparison.ratio.high}
                                            : (Estimate){NAN, comparison.ratio.low, NAN},
                    LAYOUT_BIAS);
}

Comparison compare_over(const Summary *summary, size_t contender, size_t other,
                        const size_t *scenarios, size_t count) {
    Factor *factors = allocate(2 * count, sizeof *factors);
    for (size_t i = 0; i < count; i++) {
        const Result *row = result_of(summary, scenarios[i], 0);
        factors[2 * i] = time_to_the(&row[contender], 1 / (double)count);
        factors[2 * i + 1] = time_to_the(&row[other], -1 / (double)count);
    }
    LogRatio mean = product_of_means(factors, 2 * count);
    free(factors);
    return conclude(ratio_estimate(mean, summary->overall_miss_chance), LAYOUT_BIAS);
}

bool summary_make(Summary *summary, Error *error) {
    const Run *run = &summary->run;
    size_t contenders = summary->contender_count = run->contender_count, most_rounds = 0;
    summary->rule = rules[run->rule];
    summary->first_program = NOT_FOUND;
    for (size_t i = contenders; i-- > 0;)
        if (run->contenders[i].is_program) summary->first_program = i;
    list_scenarios(summary);
    summary->is_wrong = allocate(contenders, sizeof(bool));
    summary->results = allocate(result_count(summary), sizeof(Result));
    for (size_t i = 0; i < run->sample_count; i++) {
        const Sample *sample = &run->samples[i];
        Result *row = &summary->results[find_scenario(summary, &sample->scenario) * contenders];
        if (!add_sample(&row[find_contender(run, sample->solver)], sample, error)) return false;
    }
    for (size_t scenario = 0; scenario < summary->scenario_count; scenario++)
        sum_up_row(summary, scenario);
    for (size_t i = 0; i < result_count(summary); i++)
        if (summary->results[i].rounds > most_rounds) most_rounds = summary->results[i].rounds;
    for (size_t i = 0; i < result_count(summary); i++)
        summary->results[i].has_fewer_rounds = summary->results[i].rounds < most_rounds;
    return true;
}

void summary_free(Summary *summary) {
    for (size_t i = 0; i < result_count(summary); i++) {
        free(summary->results[i].samples);
        free(summary->results[i].times);
    }
    free(summary->results);
    free(summary->scenarios);
    free(summary->index);
    free(summary->is_wrong);
    run_free(&summary->run);
}
