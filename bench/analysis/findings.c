#include "findings.h"

#include "base/memory.h"
#include "growth_law.h"
#include "pairs.h"
#include "problem/judge_limits.h"
#include "problem/rule.h"
#include "ranking.h"
#include "runfolder/run.h"
#include "runfolder/sample.h"
#include "stats/statistics.h"
#include "summary.h"
#include "sweeps.h"
#include "workloads/trap_workloads.h"

#include <math.h>
#include <string.h>

/* The table of versions takes the place of most sentences on the screen. */
void add_finding(Analysis *analysis, Finding finding) {
    if (analysis->lists_versions && finding.prominence == OPTIONAL_ON_SCREEN &&
        finding.kind != FINDING_JUDGE)
        finding.prominence = IN_REPORT;
    APPEND(analysis->findings, analysis->finding_count, finding);
}

Finding between(const Summary *summary, FindingKind kind, Topic topic, size_t scenario,
                size_t contender, size_t other) {
    const Result *row = result_of(summary, scenario, 0), *it = &row[contender];
    return (Finding){kind, topic,       OPTIONAL_ON_SCREEN,
                     it,   &row[other], .comparison = compare_fairly(summary, it, &row[other])};
}

static void add_faults(Analysis *analysis, size_t contender, FindingKind kind) {
    Finding finding = {kind, TOPIC_ANSWER, ON_SCREEN, .result = NULL};
    bool is_within_limits = false;
    for (size_t i = 0; i < analysis->summary.scenario_count; i++) {
        const Result *result = result_of(&analysis->summary, i, contender);
        bool has_it = kind == FINDING_REMEMBERS
                          ? result->remembers
                          : result->status == (kind == FINDING_WRONG ? STATUS_WRONG : STATUS_CRASH);
        if (!has_it) continue;
        if (finding.count++ == 0) finding.result = result;
        Shape shape = result->scenario.shape; /* of which the quiz takes only the board */
        is_within_limits |= result->who->failed_quiz ? is_judges_board(shape)
                                                     : has_budget(&analysis->summary, shape);
    }
    if (finding.count == 0) return;
    /* The judge's file is too short to show a leak. */
    bool is_for_check = analysis->summary.rule->has_judge && !finding.result->who->is_built_in &&
                        !strstr(finding.result->note, OUT_OF_MEMORY);
    finding.can_be_checked = is_for_check && is_within_limits;
    finding.is_outside_limits = is_for_check && !is_within_limits;
    add_finding(analysis, finding);
}

/* A one-time set-up of a user's code shows in the first call of some scenario, as far more time
 * than a board takes there. */
static void add_set_up(Analysis *analysis, size_t contender) {
    const double least_ns = 1e6, least_boards = 10; /* less may be the loading of the code */
    const Summary *summary = &analysis->summary;
    Finding finding = {FINDING_SET_UP, TOPIC_ANSWER, ON_SCREEN, .result = NULL};
    for (size_t i = 0; i < summary->scenario_count; i++) {
        const Result *it = result_of(summary, i, contender);
        double board_ns = it->ns.value / it->words_per_unit * (double)it->scenario.shape.count;
        bool is_set_up = it->first_call_ns > fmax(least_ns, least_boards * board_ns);
        if (is_set_up && (!finding.result || it->first_call_ns > finding.result->first_call_ns))
            finding.result = it;
    }
    if (finding.result && !finding.result->who->is_built_in) add_finding(analysis, finding);
}

/* Only the quiz can have it skipped before any scenario. */
static void add_not_timed(Analysis *analysis, size_t contender) {
    const Result *first = result_of(&analysis->summary, 0, contender);
    for (size_t i = 0; i < analysis->summary.scenario_count; i++)
        if (result_of(&analysis->summary, i, contender)->status != STATUS_SKIPPED) return;
    add_finding(analysis, (Finding){FINDING_NOT_TIMED, TOPIC_ANSWER, ON_SCREEN, .result = first});
}

/* A sweep along which the contender is exponential, the main one first; else NULL. */
static const Sweep *exponential_sweep(const Sweeps *sweeps, size_t contender) {
    if (sweeps->main && sweeps->main->growths[contender].is_exponential) return sweeps->main;
    for (size_t i = 0; i < sweeps->count; i++)
        if (sweeps->sweeps[i].growths[contender].is_exponential) return &sweeps->sweeps[i];
    return NULL;
}

/* Any exponential law is told. So is any law along the main sweep of a user's code, or of the
 * lesson's pair where it explains their difference. */
static void add_growth(Analysis *analysis, size_t contender) {
    const Result *result = result_of(&analysis->summary, 0, contender);
    const Sweep *main = analysis->sweeps.main,
                *sweep = exponential_sweep(&analysis->sweeps, contender);
    bool has_lesson = analysis->headline != NOT_FOUND, is_users = !result->who->is_built_in;
    bool is_why =
        has_lesson && (contender == analysis->plain || contender == analysis->improved) &&
        (analysis->is_users_lesson || (main && main->growths[analysis->plain].is_exponential));
    if (!sweep && main && (is_users || is_why) &&
        (has_law(&main->growths[contender]) || main->growths[contender].is_hidden ||
         main->growths[contender].dear_steps))
        sweep = main;
    Finding finding = {FINDING_GROWTH, TOPIC_WORST, IN_REPORT, result, .sweep = sweep};
    if (is_why || (is_users && analysis->is_users_lesson)) finding.topic = TOPIC_WHY;
    if (!analysis->has_users_code && (has_lesson ? is_why : !analysis->pairs.are_the_question))
        finding.prominence = OPTIONAL_ON_SCREEN;
    if (is_users || (is_why && analysis->is_users_lesson))
        finding.prominence =
            analysis->is_about_an_edit || analysis->lists_versions ? OPTIONAL_ON_SCREEN : ON_SCREEN;
    if (is_users && sweep && sweep->growths[contender].dear_steps) finding.prominence = ON_SCREEN;
    bool is_in_table = analysis->lists_versions && !is_why && finding.prominence != ON_SCREEN;
    if (sweep && !is_in_table && !analysis->summary.is_wrong[contender])
        add_finding(analysis, finding);
}

/* What a function spends on a board is taken to be its time for the shortest word on that board. */
static double board_cost_ns(const Analysis *analysis, const Result *result) {
    const Sweep *sweep = analysis->sweeps.main;
    if (result->who->is_program || result->scenario.shape.count > 1 || !sweep ||
        strcmp(sweep->fixed.workload, result->scenario.workload) != 0)
        return 0;
    size_t contender = contender_of(&analysis->summary, result);
    return fmax(0, result_of(&analysis->summary, sweep->scenarios[0], contender)->ns.value);
}

/* The judge's file at this time for a word: start-up once, and each board's cost once. */
static double judges_file_ns(const Analysis *analysis, const Result *result, double word_ns) {
    const ContenderInfo *who = result->who;
    double start_up_ns = who->is_program && !who->includes_start_up ? fmax(0, result->setup_ns) : 0;
    double board_ns = fmin(word_ns, board_cost_ns(analysis, result));
    return start_up_ns + JUDGE_CASES * (board_ns + JUDGE_WORDS * (word_ns - board_ns));
}

static bool has_full_length_trap(const Summary *summary) {
    for (const Scenario *at = summary->scenarios; at < summary->scenarios + summary->scenario_count;
         at++)
        if (at->shape.length == JUDGE_LENGTH && has_budget(summary, at->shape) &&
            trap_named(at->workload))
            return true;
    return false;
}

/* Any input within the judge's limits can show that a contender is too slow: by the lower end of
 * the interval or, as a judge would, by a single time. Without a trap of the judge's full length,
 * no code would look slow, so none is said to be in time. */
static void forecast_for_judge(const Analysis *analysis, Rank *rank) {
    const double margin = 1.1; /* two runs on one machine can differ by this much */
    const Result *worst = rank->worst;
    bool is_hidden = is_hidden_by_start_up(worst);
    double word_ns = is_hidden ? worst->at_most_ns : time_or_bound(worst);
    if (!has_budget(&analysis->summary, worst->scenario.shape) || isnan(word_ns)) return;
    double least_ns = is_hidden ? 0 : fmin(word_ns, worst->ns.low);
    rank->is_too_slow = judges_file_ns(analysis, worst, least_ns) > margin * JUDGE_SECONDS * 1e9;
    rank->is_lower_bound = !has_finished(worst) || !has_full_length_trap(&analysis->summary);
    if (isfinite(word_ns) && (rank->is_too_slow || !rank->is_lower_bound))
        rank->judge_ns = judges_file_ns(analysis, worst, word_ns);
}

static void add_judge(Analysis *analysis) {
    const Ranking *ranking = &analysis->ranking;
    Finding finding = {FINDING_JUDGE, TOPIC_WORST, IN_REPORT, .count = 0};
    for (Rank *rank = ranking->ranks; rank < ranking->ranks + ranking->count; rank++) {
        size_t it = contender_of(&analysis->summary, rank->worst);
        forecast_for_judge(analysis, rank);
        bool is_users = !rank->worst->who->is_built_in,
             is_slow = rank->judge_ns > JUDGE_SECONDS * 1e9;
        bool is_lessons =
            analysis->headline != NOT_FOUND && (it == analysis->plain || it == analysis->improved);
        if (!(is_users || is_slow || is_lessons)) rank->judge_ns = NAN;
        if (isnan(rank->judge_ns)) continue;
        if (is_users && finding.prominence != ON_SCREEN)
            finding.prominence = rank->is_too_slow ? ON_SCREEN : OPTIONAL_ON_SCREEN;
        finding.count += is_slow || is_users;
    }
    if (finding.count > 0) add_finding(analysis, finding);
}

static void add_memory_limit(Analysis *analysis, size_t contender) {
    const Summary *summary = &analysis->summary;
    const ContenderInfo *who = &summary->run.contenders[contender];
    Finding finding = {FINDING_MEMORY_LIMIT, TOPIC_WORST, ON_SCREEN,
                       .least = 1024 * (JUDGE_MIB + who->runtime_mib)};
    for (size_t i = 0; !who->is_built_in && i < summary->scenario_count; i++) {
        const Result *result = result_of(summary, i, contender);
        if (has_budget(summary, result->scenario.shape) &&
            memory_kib_of(result) > fmax(finding.least, finding.most)) {
            finding.most = memory_kib_of(result);
            finding.result = result;
        }
    }
    if (finding.result) add_finding(analysis, finding);
}

/* Without a lesson or verdicts on pairs, the answer is the first of the ranking against the second,
 * or else any time. */
static void add_answer(Analysis *analysis) {
    const Summary *summary = &analysis->summary;
    const Rank *ranks = analysis->ranking.ranks;
    Finding finding = {FINDING_TIME, TOPIC_ANSWER, .result = NULL};
    for (size_t i = result_count(summary); i-- > 0;)
        if (has_finished(&summary->results[i])) finding.result = &summary->results[i];
    if (analysis->ranking.count > 1 && time_or_bound(ranks[1].worst) > 0) {
        Finding lead =
            between(summary, FINDING_HEADLINE, TOPIC_ANSWER,
                    find_scenario(summary, &ranks[1].worst->scenario),
                    contender_of(summary, ranks[0].worst), contender_of(summary, ranks[1].worst));
        if (has_time(lead.result)) finding = lead;
    }
    finding.prominence = ON_SCREEN;
    add_finding(analysis, finding);
}

void find_findings(Analysis *analysis) {
    const Summary *summary = &analysis->summary;
    bool is_paired = analysis->pairs.are_the_question, has_lesson = analysis->headline != NOT_FOUND;
    if (!has_lesson && !is_paired) add_answer(analysis);
    add_judge(analysis);
    if (has_lesson) add_growth(analysis, analysis->plain);
    for (size_t i = 0; summary->scenario_count > 0 && i < summary->contender_count; i++) {
        if (!has_lesson || i != analysis->plain) add_growth(analysis, i);
        add_faults(analysis, i, FINDING_WRONG);
        add_faults(analysis, i, FINDING_CRASH);
        add_faults(analysis, i, FINDING_REMEMBERS);
        add_not_timed(analysis, i);
        add_set_up(analysis, i);
        add_memory_limit(analysis, i);
    }
}
