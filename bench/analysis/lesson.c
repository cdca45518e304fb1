/* The findings of the lesson, which sets the plain solver against the improved one: how much it
 * gains, why, what the improvement costs, and what is faster still. */
#include "analysis.h"
#include "base/memory.h"

#include <string.h>

/* A finding on two contenders in one scenario. A user's own code has the first claim on
 * the screen. */
static Finding between(const Analysis *analysis, FindingKind kind, Topic topic, size_t scenario,
                       size_t contender, size_t other) {
    const Summary *summary = &analysis->summary;
    Finding finding = {kind, topic, analysis->has_users_code ? IN_REPORT : OPTIONAL_ON_SCREEN,
                       .result = result_of(summary, scenario, contender),
                       .other = result_of(summary, scenario, other)};
    finding.comparison = compare_results(summary, finding.result, finding.other);
    return finding;
}

static size_t greatest_gain(const Analysis *analysis, bool only_ranked) {
    size_t best = NOT_FOUND;
    double least = INFINITY;
    for (size_t i = 0; i < analysis->summary.scenario_count; i++) {
        double ratio = ratio_or_bound(analysis->improvements[i]);
        if (ratio < least && (!only_ranked || analysis->ranking.contests[i].is_ranked))
            best = i, least = ratio;
    }
    return best;
}

/* meta.csv has each workload's first board and word at the judge's size. On a board of one letter
 * the trap is at the word's end, so a shorter word is that word's last letters. */
static void find_example(Analysis *analysis) {
    const Summary *summary = &analysis->summary;
    const Result *result = result_of(summary, analysis->headline, analysis->improved);
    Shape shape = result->scenario.shape;
    const char *rows = run_meta(&summary->run, "board", result->scenario.workload),
               *word = run_meta(&summary->run, "word", result->scenario.workload);
    bool is_one_letter = rows[strspn(rows, (char[]){rows[0], '/', '\0'})] == '\0';
    Case *one = &analysis->example;
    if (has_budget(summary, shape) && result->samples[0]->words == 1 &&
        (is_one_letter ? shape.length <= strlen(word) : shape.length == strlen(word)) &&
        boggle_board_parse(&one->board, rows, NULL) && one->board.rows == shape.rows &&
        one->board.cols == shape.cols)
        boggle_words_add(&one->words, word + strlen(word) - shape.length, shape.length, NULL);
}

static void add_why(Analysis *analysis) {
    const double notable_ratio = 2; /* of the steps */
    Finding finding = between(analysis, FINDING_REPETITION, TOPIC_WHY, analysis->headline,
                              analysis->plain, analysis->improved);
    analysis->has_repetition =
        finding.result->steps_per_unit > notable_ratio * finding.other->steps_per_unit;
    if (analysis->has_repetition) add_finding(analysis, finding);
    finding.kind = FINDING_GROWTH;
    finding.sweep = analysis->sweeps.main;
    if (finding.sweep && finding.sweep->growths[analysis->plain].is_exponential)
        add_finding(analysis, finding);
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
    Finding finding =
        between(analysis, FINDING_OVERHEAD, TOPIC_COST, worst, analysis->improved, analysis->plain);
    finding.count = slower;
    finding.total = finished;
    add_finding(analysis, finding);
}

static void add_memory(Analysis *analysis) {
    Finding finding = {FINDING_MEMORY, TOPIC_COST, IN_REPORT, .result = NULL};
    for (size_t i = 0; i < analysis->summary.scenario_count; i++) {
        const Result *result = result_of(&analysis->summary, i, analysis->improved);
        if (isnan(result->extra_kib)) continue;
        if (!finding.result || result->extra_kib > finding.result->extra_kib)
            finding.result = result;
        if (i == analysis->headline) finding.other = result;
    }
    if (finding.other) add_finding(analysis, finding);
}

/* From which size of list on the improved solver beats the best one that takes a word at a time. */
static bool add_break_even(Analysis *analysis) {
    const Summary *summary = &analysis->summary;
    const Sweep *sweep = analysis->sweeps.main;
    if (!sweep || sweep->axis != AXIS_COUNT) return false;
    size_t rival = find_built_in(&summary->run, summary->rule->lesson.pruned), found = 0;
    Finding smallest = {0}, largest = {0};
    for (size_t i = sweep->count; i-- > 0; found++) {
        Finding next = between(analysis, FINDING_BREAK_EVEN, TOPIC_COST, sweep->scenarios[i],
                               analysis->improved, rival == NOT_FOUND ? analysis->plain : rival);
        if (next.comparison.verdict != FASTER) break;
        next.count = i;
        smallest = next;
        if (found == 0) largest = next;
    }
    if (found == 0) return false;
    add_finding(analysis, smallest);
    largest.kind = FINDING_PAY_BACK;
    largest.least = ceil((largest.result->compile_ns - fmax(0, largest.other->compile_ns)) /
                         (largest.other->ns.value - largest.result->ns.value));
    if (largest.least > 0) add_finding(analysis, largest);
    return true;
}

/* Only if `fast` is the faster in every ranked scenario. */
static void add_range(Analysis *analysis, FindingKind kind, size_t fast, size_t slow) {
    if (fast == NOT_FOUND) return;
    Finding range = {.least = NAN, .most = NAN};
    for (size_t i = 0; i < analysis->summary.scenario_count; i++) {
        if (!analysis->ranking.contests[i].is_ranked) continue;
        Finding next = between(analysis, kind, TOPIC_FASTER, i, fast, slow);
        if (next.comparison.verdict != FASTER || !has_time(next.other)) return;
        next.least = fmin(range.least, factor_of(next.comparison));
        next.most = fmax(range.most, factor_of(next.comparison));
        range = next;
    }
    if (kind == FINDING_TUNING) range.prominence = IN_REPORT;
    if (range.result) add_finding(analysis, range);
}

static void add_best_overall(Analysis *analysis) {
    const Summary *summary = &analysis->summary;
    Finding best = {0};
    size_t best_contender = NOT_FOUND, most_finished = 0;
    compare_overall(summary, analysis->improved, analysis->improved, &most_finished);
    for (size_t i = 0; i < summary->contender_count; i++) {
        Finding next =
            between(analysis, FINDING_BEST_OVERALL, TOPIC_FASTER, 0, i, analysis->improved);
        next.comparison = compare_overall(summary, i, analysis->improved, &next.total);
        if (next.result->who->is_built_in && next.comparison.verdict == FASTER &&
            next.total == most_finished &&
            (!best.result || next.comparison.ratio.value < best.comparison.ratio.value))
            best = next, best_contender = i;
    }
    if (best.result && best_contender != analysis->plain && best_contender != analysis->fast)
        add_finding(analysis, best);
}

void find_lesson(Analysis *analysis) {
    const Summary *summary = &analysis->summary;
    const Lesson *lesson = &summary->rule->lesson;
    size_t plain = analysis->plain = find_built_in(&summary->run, lesson->plain);
    size_t improved = analysis->improved = find_built_in(&summary->run, lesson->improved);
    analysis->fast = find_built_in(&summary->run, lesson->fast);
    analysis->headline = NOT_FOUND;
    if (plain == NOT_FOUND || improved == NOT_FOUND || analysis->pairs.are_the_question) return;

    analysis->improvements = allocate(summary->scenario_count, sizeof(Comparison));
    for (size_t i = 0; i < summary->scenario_count; i++)
        analysis->improvements[i] =
            compare_results(summary, result_of(summary, i, improved), result_of(summary, i, plain));
    size_t ranked = greatest_gain(analysis, true);
    analysis->headline = ranked != NOT_FOUND ? ranked : greatest_gain(analysis, false);
    if (analysis->headline == NOT_FOUND) return;

    Finding headline =
        between(analysis, FINDING_HEADLINE, TOPIC_ANSWER, analysis->headline, improved, plain);
    if (!analysis->has_users_code) headline.prominence = ON_SCREEN;
    add_finding(analysis, headline);
    find_example(analysis);
    add_why(analysis);
    if (!add_break_even(analysis)) add_overhead(analysis);
    add_memory(analysis);
    add_range(analysis, FINDING_FASTER_STILL, analysis->fast, improved);
    add_best_overall(analysis);
    /* So that the cache gets no credit for what tuning gains. */
    add_range(analysis, FINDING_TUNING, find_built_in(&summary->run, "dp-iterative"), improved);
}
