#include "analysis.h"

#include "comparison.h"
#include "findings.h"
#include "lesson.h"
#include "pairs.h"
#include "problem/input.h"
#include "ranking.h"
#include "runfolder/load.h"
#include "runfolder/run.h"
#include "runfolder/sample.h"
#include "stats/statistics.h"
#include "summary.h"
#include "sweeps.h"

#include <stdlib.h>

static void find_disturbance(Analysis *analysis) {
    /* Less waiting than this happens on a quiet machine too. */
    const double usual_share = 0.1, usual_ns = 2e7;
    const Run *run = &analysis->summary.run;
    double wall_ns = 0, waiting_ns = 0;
    for (size_t i = 0; i < run->sample_count; i++) {
        wall_ns += run->samples[i].wall_ns;
        waiting_ns += run->samples[i].waiting_ns;
    }
    analysis->waiting_share = wall_ns > 0 ? waiting_ns / wall_ns : 0;
    analysis->is_disturbed = analysis->waiting_share > usual_share && waiting_ns > usual_ns;
}

/* Wrong code may be fast only because it is wrong, so it is in no comparison. */
static Comparison against(const Analysis *analysis, size_t scenario, size_t contender,
                          size_t other) {
    const bool *is_wrong = analysis->summary.is_wrong;
    const Result *row = result_of(&analysis->summary, scenario, 0);
    if (other == NOT_FOUND || is_wrong[contender] || is_wrong[other])
        return (Comparison){UNKNOWN_ESTIMATE, NOT_KNOWN};
    return compare_results(&analysis->summary, &row[contender], &row[other]);
}

static void complete_results(Analysis *analysis) {
    Summary *summary = &analysis->summary;
    bool only_functions = true;
    for (size_t i = 0; i < result_count(summary); i++) {
        size_t scenario = i / summary->contender_count, contender = i % summary->contender_count;
        Result *result = &summary->results[i];
        result->against_baseline = against(analysis, scenario, contender, summary->run.baseline);
        result->against_first_program =
            against(analysis, scenario, contender,
                    result->who->is_program ? summary->first_program : NOT_FOUND);
        result->against_fastest =
            against(analysis, scenario, contender, analysis->ranking.contests[scenario].fastest);
        analysis->has_wrong_answer |= result->status == STATUS_WRONG;
        only_functions &= !result->who->is_built_in && !result->who->is_program;
    }
    size_t users_own = 0;
    for (size_t i = 0; i < summary->contender_count; i++)
        users_own += !summary->run.contenders[i].is_built_in;
    analysis->has_users_code = users_own > 0;
    analysis->lists_versions = users_own > 2;
    analysis->is_about_an_edit =
        analysis->pairs.are_the_question && (only_functions || !analysis->has_users_code);
}

bool analysis_make(Analysis *analysis, Error *error) {
    Summary *summary = &analysis->summary;
    if (!summary_make(summary, error)) return false;
    analysis->sweeps = find_sweeps(summary);
    Pairs *pairs = &analysis->pairs;
    *pairs = choose_pairs(summary, &analysis->sweeps);
    correct_intervals(summary, pairs);
    compare_pairs(summary, pairs);
    analysis->ranking = rank_contenders(summary);
    complete_results(analysis);
    find_disturbance(analysis);
    find_lesson(analysis);
    find_findings(analysis);
    return true;
}

bool analysis_load(Analysis *analysis, const char *folder, Error *error) {
    Error cause;
    *analysis = (Analysis){0};
    return run_load(&analysis->summary.run, folder, error) &&
           (analysis_make(analysis, &cause) || fail(error, "%s/%s", folder, cause.text));
}

void analysis_free(Analysis *analysis) {
    free(analysis->findings);
    free(analysis->improvements);
    case_free(&analysis->example);
    sweeps_free(&analysis->sweeps);
    ranking_free(&analysis->ranking);
    pairs_free(&analysis->pairs);
    summary_free(&analysis->summary);
}
