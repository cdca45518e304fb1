#include "pairs.h"

#include "base/memory.h"
#include "stats/ratio.h"

#include <stdlib.h>
#include <string.h>

const char *const pair_verdict_names[] = {"no difference found", "faster", "slower", "", NULL};

static void add_pair(Pairs *pairs, size_t old, size_t new) {
    if (old != NOT_FOUND && new != NOT_FOUND && old != new)
        APPEND(pairs->pairs, pairs->count, ((Pair){.old = old, .new = new}));
}

/* Another build's solver against ours; else the baseline, or the first that is timed in the same
 * way, against each other contender. */
static void choose_pairs(const Summary *summary, Pairs *pairs) {
    for (size_t old = 0; old < summary->contender_count; old++) {
        const char *new = run_meta(&summary->run, "older_than", summary->contenders[old].name);
        if (*new) add_pair(pairs, old, find_contender(summary, new));
    }
    if (pairs->count > 0) return;
    size_t first[2] = {NOT_FOUND, NOT_FOUND}; /* by is_program */
    if (summary->baseline != NOT_FOUND)
        first[summary->contenders[summary->baseline].is_program] = summary->baseline;
    for (size_t new = 0; new < summary->contender_count; new ++) {
        size_t *old = &first[summary->contenders[new].is_program];
        if (*old == NOT_FOUND) *old = new;
        add_pair(pairs, *old, new);
    }
}

static Comparison conclude(const Pairs *pairs, Estimate ratio, double precision) {
    /* Where the ratio is only a bound, that stands in for it. */
    bool slower = ratio.low > 1 && fmax(ratio.value, ratio.low) > 1 + LAYOUT_BIAS;
    bool faster = ratio.high < 1 && fmin(ratio.value, ratio.high) < 1 / (1 + LAYOUT_BIAS);
    return (Comparison){.ratio = ratio,
                        .verdict = slower               ? PAIR_SLOWER
                                   : faster             ? PAIR_FASTER
                                   : isnan(ratio.value) ? PAIR_UNKNOWN
                                                        : PAIR_SAME,
                        .is_loose = !isnan(ratio.value * precision) &&
                                    !(ratio.high / ratio.value <= 1 + precision),
                        .fails_gate = slower && ratio.low > 1 + pairs->fail_slower};
}

static Comparison compare_unfinished(const Pairs *pairs, const Result *old, const Result *new) {
    Estimate bounds = {NAN, new->bound_ns / fmax(old->ns.value, old->ns.high),
                       fmax(new->ns.value, new->ns.high) / old->bound_ns};
    Comparison comparison = conclude(pairs, bounds, NAN);
    bool broke = new->status == STATUS_UNSUPPORTED || new->status >= STATUS_CRASH;
    comparison.fails_gate |= has_time(old) && broke && !isnan(pairs->fail_slower);
    return comparison;
}

static LogRatio measured_ratio(const Result *old, const Result *new) {
    double *ratios = allocate(old->sample_count, sizeof *ratios);
    size_t count = ratios_by_round(new, old, ratios);
    for (size_t i = 0; i < count; i++) ratios[i] = log(ratios[i]);
    LogRatio ratio = log_ratio_of(ratios, count);
    free(ratios);
    return ratio;
}

/* A gate could never fail on a wide interval, so it asks for a precision of its own. */
static double overall_precision(const Pairs *pairs) {
    if (!isnan(pairs->precision) || isnan(pairs->fail_slower)) return pairs->precision;
    return fmax(pairs->fail_slower, LAYOUT_BIAS) * 3 / 4;
}

static void compare_pair(const Summary *summary, Pairs *pairs, Pair *pair) {
    /* Bonferroni's correction: the intervals share one 5% chance of a miss. */
    double overall_miss = 0.05 / (double)pairs->count;
    double scenario_miss = overall_miss / (double)summary->scenario_count;
    LogRatio *ratios = allocate(summary->scenario_count, sizeof *ratios);
    pair->scenarios = allocate(summary->scenario_count, sizeof *pair->scenarios);
    for (size_t i = 0; i < summary->scenario_count; i++) {
        const Result *old = result_of(summary, i, pair->old),
                     *new = result_of(summary, i, pair->new);
        LogRatio ratio = measured_ratio(old, new);
        if (isnan(ratio.mean)) {
            pair->scenarios[i] = compare_unfinished(pairs, old, new);
        } else {
            pair->scenarios[i] =
                conclude(pairs, ratio_estimate(ratio, scenario_miss), pairs->precision);
            ratios[pair->finished++] = ratio;
        }
        pairs->gate_failed |= pair->scenarios[i].fails_gate;
    }
    pair->overall =
        conclude(pairs, ratio_estimate(log_ratio_mean(ratios, pair->finished), overall_miss),
                 overall_precision(pairs));
    pairs->gate_failed |= pair->overall.fails_gate;
    free(ratios);
}

Pairs find_pairs(const Summary *summary) {
    const Run *run = &summary->run;
    Pairs pairs = {.asked_for = strcmp(run_meta(run, "paired", NULL), "yes") == 0,
                   .precision = run_number(run, "precision_percent") / 100,
                   .fail_slower = run_number(run, "fail_slower_percent") / 100};
    choose_pairs(summary, &pairs);
    for (size_t i = 0; i < pairs.count; i++) compare_pair(summary, &pairs, &pairs.pairs[i]);
    return pairs;
}

void pairs_free(Pairs *pairs) {
    for (size_t i = 0; i < pairs->count; i++) free(pairs->pairs[i].scenarios);
    free(pairs->pairs);
}

typedef struct {
    const char *old, *new, *workload;
    double rows, cols, length, count;
    Comparison comparison;
} Row;

void pairs_csv(const Summary *summary, Text *csv) {
    static const Column columns[] = {
        {"old", COLUMN_TEXT, offsetof(Row, old), NULL},
        {"new", COLUMN_TEXT, offsetof(Row, new), NULL},
        {"workload", COLUMN_TEXT, offsetof(Row, workload), NULL},
        {"rows", COLUMN_WHOLE, offsetof(Row, rows), NULL},
        {"cols", COLUMN_WHOLE, offsetof(Row, cols), NULL},
        {"length", COLUMN_WHOLE, offsetof(Row, length), NULL},
        {"count", COLUMN_WHOLE, offsetof(Row, count), NULL},
        {"ratio", COLUMN_DECIMAL, offsetof(Row, comparison.ratio.value), NULL},
        {"ratio_low", COLUMN_DECIMAL, offsetof(Row, comparison.ratio.low), NULL},
        {"ratio_high", COLUMN_DECIMAL, offsetof(Row, comparison.ratio.high), NULL},
        {"verdict", COLUMN_CHOICE, offsetof(Row, comparison.verdict), pair_verdict_names},
        {0},
    };
    Pairs pairs = find_pairs(summary);
    csv_add_header(csv, columns);
    for (size_t p = 0; p < pairs.count; p++) {
        const Pair *pair = &pairs.pairs[p];
        const char *old = summary->contenders[pair->old].name,
                   *new = summary->contenders[pair->new].name;
        for (size_t i = 0; i < summary->scenario_count; i++) {
            Shape shape = summary->scenarios[i].shape;
            Row row = {old,
                       new,
                       summary->scenarios[i].workload,
                       shape.rows,
                       shape.cols,
                       (double)shape.length,
                       (double)shape.count,
                       pair->scenarios[i]};
            csv_add_record(csv, columns, &row);
        }
        csv_add_record(csv, columns, &(Row){old, new, "all", NAN, NAN, NAN, NAN, pair->overall});
    }
    pairs_free(&pairs);
}
