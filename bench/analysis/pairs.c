#include "pairs.h"

#include "base/memory.h"
#include "comparison.h"
#include "runfolder/normalise.h"
#include "runfolder/sample.h"
#include "stats/statistics.h"
#include "summary.h"
#include "sweeps.h"

#include <math.h>
#include <stdlib.h>

static void add_pair(const Summary *summary, const Sweeps *sweeps, Pairs *pairs, size_t old,
                     size_t new) {
    if (old == NOT_FOUND || new == NOT_FOUND || old == new) return;
    bool grows_alike = !grow_differently(summary, sweeps, old, new) &&
                       !grow_differently(summary, sweeps, new, old);
    APPEND(pairs->pairs, pairs->count,
           ((Pair){.old = old, .new = new, .grows_alike = grows_alike}));
}

/* Another build's solver is paired with ours. Without builds, each contender is paired with the
 * baseline, or with the first one that is timed in the same way if the baseline is not. */
Pairs choose_pairs(const Summary *summary, const Sweeps *sweeps) {
    const Run *run = &summary->run;
    Pairs pairs = {0};
    for (size_t i = 0; i < run->contender_count; i++)
        if (*run->contenders[i].older_than)
            add_pair(summary, sweeps, &pairs, i,
                     find_contender(run, run->contenders[i].older_than));
    size_t first[2] = {NOT_FOUND, NOT_FOUND}; /* by is_program */
    if (run->baseline != NOT_FOUND)
        first[run->contenders[run->baseline].is_program] = run->baseline;
    for (size_t i = 0, builds = pairs.count; builds == 0 && i < run->contender_count; i++) {
        size_t *old = &first[run->contenders[i].is_program];
        if (*old == NOT_FOUND) *old = i;
        add_pair(summary, sweeps, &pairs, *old, i);
    }
    pairs.are_the_question = run->is_paired && pairs.count > 0;
    return pairs;
}

/* The geometric mean over the scenarios that both finished, which are counted. */
static Comparison compare_overall(const Summary *summary, Pair *pair) {
    size_t *scenarios = allocate(summary->scenario_count, sizeof *scenarios);
    for (size_t i = 0; has_mean(pair) && i < summary->scenario_count; i++)
        if (has_time(result_of(summary, i, pair->new)) &&
            has_time(result_of(summary, i, pair->old)))
            scenarios[pair->finished++] = i;
    Comparison overall = compare_over(summary, pair->new, pair->old, scenarios, pair->finished);
    free(scenarios);
    return overall;
}

/* `is_expected` says that the gate needs a verdict here. */
static PairRow row_of(const Run *run, Comparison comparison, double precision, bool is_expected) {
    Estimate ratio = comparison.ratio;
    bool is_loose = ratio.high / ratio.value > 1 + precision ||
                    (is_measured_once(comparison) && !isnan(precision));
    PairRow row = {comparison, is_loose, GATE_PASSED};
    if (comparison.verdict == SLOWER && ratio.low > 1 + run->fail_slower) row.gate = GATE_SLOWER;
    if (comparison.verdict == NOT_KNOWN && is_expected && !isnan(run->fail_slower))
        row.gate = GATE_NOT_MEASURED;
    return row;
}

static PairRow compare_scenario(const Summary *summary, const Result *new, const Result *old) {
    const Run *run = &summary->run;
    /* A skipped scenario is covered by the smaller one that timed out. */
    bool is_expected =
        has_time(old) && new->status != STATUS_SKIPPED && !is_hidden_by_start_up(new);
    PairRow row = row_of(run, compare_results(summary, new, old), run->precision, is_expected);
    if (row.gate == GATE_NOT_MEASURED && new->status == STATUS_UNSUPPORTED) row.gate = GATE_BROKEN;
    if (!isnan(run->fail_slower) && new->status >= STATUS_CRASH && old->status < STATUS_CRASH)
        row.gate = GATE_BROKEN; /* even where the old one was too slow, or was not tried */
    return row;
}

/* A gate could never fail on a wide interval, so it asks for a precision of its own. */
static double overall_precision(const Run *run) {
    const double share_of_limit = 0.75;
    if (!isnan(run->precision) || isnan(run->fail_slower)) return run->precision;
    return share_of_limit * fmax(run->fail_slower, LAYOUT_BIAS);
}

static bool is_more_important(PairRow row, PairRow other) {
    return row.gate != other.gate ? row.gate > other.gate
                                  : factor_of(row.comparison) > factor_of(other.comparison);
}

/* Keeps the list in order. */
static void add_notable(Pair *pair, size_t scenario) {
    APPEND(pair->notable, pair->notable_count, scenario);
    size_t *at = &pair->notable[pair->notable_count - 1];
    for (; at > pair->notable &&
           is_more_important(pair->scenarios[scenario], pair->scenarios[at[-1]]);
         at--)
        at[0] = at[-1];
    *at = scenario;
}

static void take_note(Pairs *pairs, PairRow row) {
    pairs->any_is_loose |= row.is_loose;
    if (row.gate > pairs->gate) pairs->gate = row.gate;
}

static void compare_pair(const Summary *summary, Pairs *pairs, Pair *pair) {
    pair->scenarios = allocate(summary->scenario_count, sizeof *pair->scenarios);
    for (size_t i = 0; i < summary->scenario_count; i++) {
        const Result *new = result_of(summary, i, pair->new),
                     *old = result_of(summary, i, pair->old);
        PairRow row = pair->scenarios[i] = compare_scenario(summary, new, old);
        pairs->any_has_interval |= !isnan(row.comparison.ratio.value + row.comparison.ratio.low);
        take_note(pairs, row);
        double added = *old->who->older_than && have_like_steps(old, new)
                           ? new->steps_per_unit - old->steps_per_unit
                           : NAN;
        if (!isnan(added)) pair->counted++;
        pair->more_steps += added > 0;
        pair->fewer_steps += added < 0;
        if (differs(row.comparison) || row.gate != GATE_PASSED) add_notable(pair, i);
    }
    pair->wrong = summary->is_wrong[pair->new]   ? pair->new
                  : summary->is_wrong[pair->old] ? pair->old
                                                 : NOT_FOUND;
    Comparison overall = compare_overall(summary, pair);
    /* A version that mends a wrong one passes the gate without an overall verdict. */
    bool is_expected = pair->notable_count == 0 && pair->wrong != pair->old && pair->grows_alike;
    pair->overall = row_of(&summary->run, overall, overall_precision(&summary->run), is_expected);
    take_note(pairs, pair->overall);
    pair->is_unchanged = overall.verdict == NO_DIFFERENCE && pair->notable_count == 0;
}

static size_t count_differences(const Summary *summary, const Pairs *pairs) {
    size_t count = 0;
    for (const Pair *pair = pairs->pairs; pair < pairs->pairs + pairs->count; pair++)
        for (size_t i = 0; i < summary->scenario_count; i++)
            count += differs(compare_results(summary, result_of(summary, i, pair->new),
                                             result_of(summary, i, pair->old)));
    return count;
}

/* Where one false verdict is too many, the intervals share one chance of a miss (Bonferroni). A
 * survey of many solvers, or of some that grow differently, only keeps the false ones to that share
 * of its verdicts (Benjamini and Yekutieli, 2005). With no differences, the two are the same. A
 * mean over scenarios is read alone, so it always has the first correction. */
void correct_intervals(Summary *summary, Pairs *pairs) {
    bool has_overall_row = summary->scenario_count > 1;
    size_t comparisons = pairs->comparisons =
        pairs->count * (summary->scenario_count + has_overall_row);
    summary->overall_miss_chance = MISS_CHANCE / fmax(1, (double)comparisons);
    bool is_survey = !pairs->are_the_question;
    for (size_t i = 0; i < pairs->count; i++)
        is_survey |= !pairs->pairs[i].grows_alike && isnan(summary->run.fail_slower);
    for (size_t assumed = is_survey ? comparisons : 1;;) {
        summary->miss_chance =
            MISS_CHANCE * fmax(1, (double)assumed) / fmax(1, (double)comparisons);
        size_t found = assumed > 1 ? count_differences(summary, pairs) : assumed;
        if (found >= assumed) return;
        assumed = found;
    }
}

void compare_pairs(const Summary *summary, Pairs *pairs) {
    for (size_t i = 0; i < pairs->count; i++) compare_pair(summary, pairs, &pairs->pairs[i]);
}

void pairs_free(Pairs *pairs) {
    for (size_t i = 0; i < pairs->count; i++) {
        free(pairs->pairs[i].scenarios);
        free(pairs->pairs[i].notable);
    }
    free(pairs->pairs);
}
