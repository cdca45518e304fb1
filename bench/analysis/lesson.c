/* The lesson sets a plain contender against an improved one: how much it gains, and why. For the
 * rule's own pair it goes on to what the improvement costs, and what is faster still. */
#include "lesson.h"

#include "base/memory.h"
#include "boggle.h"
#include "comparison.h"
#include "findings.h"
#include "growth_law.h"
#include "pairs.h"
#include "problem/input.h"
#include "problem/rule.h"
#include "ranking.h"
#include "runfolder/normalise.h"
#include "runfolder/run.h"
#include "runfolder/sample.h"
#include "stats/fit.h"
#include "stats/statistics.h"
#include "summary.h"
#include "sweeps.h"
#include "workloads/trap_workloads.h"
#include "workloads/workload.h"

#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

/* A user's own code has the first claim on the screen. */
static void tell(Analysis *analysis, Finding finding) {
    if (analysis->has_users_code && !analysis->is_users_lesson) finding.prominence = IN_REPORT;
    add_finding(analysis, finding);
}

/* How strongly a pair claims to be the lesson. Each of the user's own contenders counts for more
 * than being timed alike does, and that for more than one language. */
static int claim_of(const ContenderInfo *a, const ContenderInfo *b) {
    int users_own = (a->is_built_in ? 0 : 1) + (b->is_built_in ? 0 : 1);
    bool are_timed_alike = a->is_program == b->is_program;
    return 4 * users_own + (are_timed_alike ? 2 : 0) + (strcmp(a->language, b->language) == 0);
}

/* Of the pairs that grow differently, the one with most of the user's code, then one that is timed
 * alike, then one of one language, then the rule's own, then the one that is furthest apart in the
 * ranking. */
static void choose_pair(Analysis *analysis) {
    const Summary *summary = &analysis->summary;
    const Rank *ranks = analysis->ranking.ranks;
    size_t plain = find_built_in(&summary->run, summary->rule->lesson.plain),
           improved = find_built_in(&summary->run, summary->rule->lesson.improved);
    analysis->plain = plain;
    analysis->improved = improved;
    for (size_t i = 0; i < summary->contender_count; i++)
        if (*summary->run.contenders[i].older_than) return; /* the run is about two builds */
    analysis->is_default_lesson = plain != NOT_FOUND && improved != NOT_FOUND &&
                                  (!analysis->pairs.are_the_question ||
                                   grow_differently(summary, &analysis->sweeps, plain, improved));
    int best = analysis->is_default_lesson
                   ? claim_of(&summary->run.contenders[plain], &summary->run.contenders[improved])
                   : -1;
    for (size_t apart = analysis->ranking.count; apart-- > 1;)
        for (size_t fast = 0, slow = apart; slow < analysis->ranking.count; fast++, slow++) {
            const ContenderInfo *a = ranks[slow].worst->who, *b = ranks[fast].worst->who;
            int claim = claim_of(a, b);
            plain = contender_of(summary, ranks[slow].worst);
            improved = contender_of(summary, ranks[fast].worst);
            if (claim <= best || !grow_differently(summary, &analysis->sweeps, plain, improved))
                continue;
            best = claim;
            analysis->plain = plain;
            analysis->improved = improved;
            analysis->is_default_lesson = false;
            analysis->is_users_lesson = !a->is_built_in || !b->is_built_in;
        }
    if (best >= 0) analysis->improvements = allocate(summary->scenario_count, sizeof(Comparison));
}

static Finding of_the_pair(const Analysis *analysis, FindingKind kind, Topic topic,
                           size_t scenario) {
    return between(&analysis->summary, kind, topic, scenario, analysis->improved, analysis->plain);
}

/* Before any allowance for how the two were timed. */
static Comparison gain_in(const Analysis *analysis, size_t scenario) {
    const Result *row = result_of(&analysis->summary, scenario, 0);
    return compare_results(&analysis->summary, &row[analysis->improved], &row[analysis->plain]);
}

static size_t greatest_gain(const Analysis *analysis, bool only_ranked) {
    size_t best = NOT_FOUND;
    double least = INFINITY;
    for (size_t i = 0; i < analysis->summary.scenario_count; i++) {
        Estimate gain = gain_in(analysis, i).ratio;
        double ratio = isnan(gain.value) ? gain.high : gain.value;
        if (ratio < least && (!only_ranked || analysis->ranking.contests[i].is_ranked)) {
            best = i;
            least = ratio;
        }
    }
    return best;
}

/* If the plain one timed out along a sweep, at or before the size that is ranked, the headline is
 * the last size that it finished. Returns the size after that, or else NOT_FOUND. */
static size_t choose_headline(Analysis *analysis) {
    const Summary *summary = &analysis->summary;
    const Sweeps *sweeps = &analysis->sweeps;
    for (const Sweep *sweep = sweeps->sweeps; sweep < sweeps->sweeps + sweeps->count; sweep++)
        for (size_t i = 1; sweep->axis == sweeps->main_axis && i < sweep->count; i++) {
            const Result *next = result_of(summary, sweep->scenarios[i], analysis->plain);
            Comparison gain = gain_in(analysis, sweep->scenarios[i - 1]);
            bool has_measured_gain =
                gain.ratio.value < 1 && (gain.verdict == FASTER || is_measured_once(gain));
            bool is_within_ranked_size =
                analysis->ranking.size.count == 0 || is_usual(summary, sweep->scenarios[i]);
            if (next->status == STATUS_TIMEOUT && has_measured_gain && is_within_ranked_size) {
                analysis->headline = sweep->scenarios[i - 1];
                return sweep->scenarios[i];
            }
        }
    const Sweep *main = sweeps->main;
    for (size_t i = 0; main && analysis->is_users_lesson && i < main->count; i++)
        if (analysis->ranking.contests[main->scenarios[i]].is_ranked &&
            ratio_or_bound(gain_in(analysis, main->scenarios[i])) < 1)
            analysis->headline = main->scenarios[i];
    if (analysis->headline == NOT_FOUND) analysis->headline = greatest_gain(analysis, true);
    if (analysis->headline == NOT_FOUND) analysis->headline = greatest_gain(analysis, false);
    return NOT_FOUND;
}

static void find_example(Analysis *analysis) {
    const Summary *summary = &analysis->summary;
    const Scenario *scenario = &summary->scenarios[analysis->headline];
    const Workload *trap = trap_named(scenario->workload);
    Shape shape = scenario->shape;
    shape.count = 1;
    if (!trap || !has_budget(summary, scenario->shape)) return;
    Generator generator = generator_new(trap, shape, 0, NULL);
    analysis->example = generator_next(&generator);
    generator_free(&generator);
    if (!analysis->is_users_lesson) return;
    tell(analysis, (Finding){FINDING_TRAP, TOPIC_ANSWER, OPTIONAL_ON_SCREEN,
                             .result = result_of(summary, analysis->headline, analysis->plain)});
}

static void add_answer(Analysis *analysis, FindingKind kind, size_t scenario) {
    Finding finding = of_the_pair(analysis, kind, TOPIC_ANSWER, scenario);
    finding.prominence = ON_SCREEN;
    tell(analysis, finding);
}

/* Their mean would hide that some are faster and others slower, so the two ends are told. */
static void add_ordinary(Analysis *analysis) {
    const Summary *summary = &analysis->summary;
    Finding range = {.result = NULL};
    for (size_t i = 0; i < summary->scenario_count; i++) {
        if (!is_typical(summary, &analysis->ranking, i)) continue;
        Finding next = of_the_pair(analysis, FINDING_ORDINARY, TOPIC_ANSWER, i);
        if (i == analysis->headline || !has_time(next.result) || !has_time(next.other)) return;
        if (!range.result) {
            range = next;
            range.last = next.comparison;
        }
        double ratio = ratio_or_bound(next.comparison);
        if (ratio < ratio_or_bound(range.comparison)) range.comparison = next.comparison;
        if (ratio > ratio_or_bound(range.last)) range.last = next.comparison;
        range.most = fmax(range.most, possible_change(next.comparison));
        range.count += differs(next.comparison);
        range.total += next.comparison.verdict == NOT_KNOWN;
    }
    if (range.result) tell(analysis, range);
}

/* Along the main sweep, does each letter multiply its work as it does naive's in the example? */
static bool grows_as_naive(const Analysis *analysis, const Growth *growth) {
    const double most_disagreement = 1.25; /* that a base from times may have */
    const Case *example = &analysis->example;
    boggle_count steps[2];
    if (!growth->is_exponential || example->words.count == 0) return false;
    for (size_t i = 0; i < 2; i++)
        if (!boggle_solver_find("naive")->forecast(&example->board,
                                                   boggle_word(&example->words, 0) + i, &steps[i]))
            return false;
    double base = (double)steps[0].digits / (double)steps[1].digits;
    return fabs(log(growth->fits[growth->surest].parameter / base)) < log(most_disagreement);
}

/* Counting is slow, so the steps may be known only at a smaller size, on the main sweep. */
static void add_steps(Analysis *analysis) {
    const double notable_ratio = 2; /* of the steps */
    const Sweep *sweep = analysis->sweeps.main;
    size_t at = 0;
    while (sweep && at < sweep->count && sweep->scenarios[at++] != analysis->headline) continue;
    bool as_naive = sweep && grows_as_naive(analysis, &sweep->growths[analysis->plain]);
    const Result *row = result_of(&analysis->summary, analysis->headline, 0);
    while (isnan(row[analysis->plain].steps_per_unit + row[analysis->improved].steps_per_unit) &&
           at > 0)
        row = result_of(&analysis->summary, sweep->scenarios[--at], 0);
    Finding finding = {FINDING_STEPS, TOPIC_WHY, OPTIONAL_ON_SCREEN, &row[analysis->plain],
                       .other = &row[analysis->improved]};
    bool has_more = finding.result->steps_per_unit > notable_ratio * finding.other->steps_per_unit;
    analysis->has_repetition = analysis->is_default_lesson ? has_more : as_naive;
    if (has_more || analysis->has_repetition) tell(analysis, finding);
}

static void add_overhead(Analysis *analysis) {
    const Comparison *improvements = analysis->improvements;
    size_t finished = 0, slower = 0, worst = 0;
    for (size_t i = 0; i < analysis->summary.scenario_count; i++) {
        if (isnan(improvements[i].ratio.value)) continue;
        finished++;
        if (improvements[i].verdict != SLOWER) continue;
        if (slower++ == 0 || improvements[i].ratio.value > improvements[worst].ratio.value)
            worst = i;
    }
    if (slower == 0 || finished == 1) return; /* of one scenario, the headline has said it */
    Finding finding = of_the_pair(analysis, FINDING_OVERHEAD, TOPIC_COST, worst);
    finding.count = slower;
    finding.total = finished;
    if (analysis->summary.run.is_standard) finding.prominence = IN_REPORT;
    tell(analysis, finding);
}

static void add_memory(Analysis *analysis) {
    Finding finding = {FINDING_MEMORY, TOPIC_COST, IN_REPORT, .result = NULL};
    for (size_t i = 0; i < analysis->summary.scenario_count; i++) {
        const Result *result = result_of(&analysis->summary, i, analysis->improved);
        if (!has_time(result) || isnan(result->table_bytes)) continue;
        if (!finding.result || result->table_bytes > finding.result->table_bytes)
            finding.result = result;
        if (i == analysis->headline) finding.other = result;
    }
    if (finding.other) tell(analysis, finding);
}

/* From which size of list on the improved solver beats the best one that takes a word at a time. */
static bool add_break_even(Analysis *analysis) {
    const Summary *summary = &analysis->summary;
    const Sweep *sweep = analysis->sweeps.main;
    if (!sweep || sweep->axis != AXIS_COUNT) return false;
    size_t rival = find_built_in(&summary->run, summary->rule->lesson.pruned), found = 0;
    Finding smallest = {0}, largest = {0};
    for (size_t i = sweep->count; i-- > 0; found++) {
        Finding next =
            between(&analysis->summary, FINDING_BREAK_EVEN, TOPIC_COST, sweep->scenarios[i],
                    analysis->improved, rival == NOT_FOUND ? analysis->plain : rival);
        if (next.comparison.verdict != FASTER) break;
        next.count = i;
        smallest = next;
        if (found == 0) largest = next;
    }
    if (found == 0) return false;
    tell(analysis, smallest);
    largest.kind = FINDING_PAY_BACK;
    largest.least = ceil((largest.result->compile_ns - fmax(0, largest.other->compile_ns)) /
                         (largest.other->ns.value - largest.result->ns.value));
    if (largest.least > 0) tell(analysis, largest);
    return true;
}

/* Only if `fast` is the faster in every ranked scenario. */
static void add_range(Analysis *analysis, FindingKind kind, size_t fast, size_t slow) {
    if (fast == NOT_FOUND) return;
    Finding range = {.least = NAN, .most = NAN, .count = SIZE_MAX};
    for (size_t i = 0; i < analysis->summary.scenario_count; i++) {
        if (!analysis->ranking.contests[i].is_ranked) continue;
        Finding next = between(&analysis->summary, kind, TOPIC_FASTER, i, fast, slow);
        if (next.comparison.verdict != FASTER || !has_time(next.other)) return;
        next.least = fmin(range.least, factor_of(next.comparison));
        next.most = fmax(range.most, factor_of(next.comparison));
        size_t words = next.result->scenario.shape.count;
        next.count = words < range.count ? words : range.count;
        next.total = words > range.total ? words : range.total;
        range = next;
    }
    if (kind == FINDING_TUNING) range.prominence = IN_REPORT;
    if (range.result) tell(analysis, range);
}

void find_lesson(Analysis *analysis) {
    const Summary *summary = &analysis->summary;
    analysis->headline = NOT_FOUND;
    choose_pair(analysis);
    analysis->fast = find_built_in(&summary->run, summary->rule->lesson.fast);
    if (analysis->fast == analysis->plain || analysis->fast == analysis->improved)
        analysis->fast = NOT_FOUND;
    if (!analysis->improvements) return;
    for (size_t i = 0; i < summary->scenario_count; i++)
        analysis->improvements[i] =
            of_the_pair(analysis, FINDING_HEADLINE, TOPIC_ANSWER, i).comparison;
    size_t beyond = choose_headline(analysis);
    if (analysis->headline == NOT_FOUND) return;
    analysis->is_about_an_edit = false;
    add_answer(analysis, FINDING_HEADLINE, analysis->headline);
    if (beyond != NOT_FOUND) add_answer(analysis, FINDING_BEYOND, beyond);
    find_example(analysis);
    add_ordinary(analysis);
    add_steps(analysis);
    if (!analysis->is_default_lesson) return;
    if (!add_break_even(analysis)) add_overhead(analysis);
    add_memory(analysis);
    add_range(analysis, FINDING_FASTER_STILL, analysis->fast, analysis->improved);
    /* So that the cache gets no credit for what tuning gains. */
    add_range(analysis, FINDING_TUNING, find_built_in(&summary->run, "dp-iterative"),
              analysis->improved);
}
