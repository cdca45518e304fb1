#include "ranking.h"
#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

/* 0 if the run has no scenario of the usual size. */
static size_t longest_usual_word(const Summary *summary) {
    size_t longest = 0;
    for (size_t i = 0; i < summary->scenario_count; i++) {
        Shape shape = summary->scenarios[i].shape;
        if (is_usual(summary, shape) && shape.length > longest) longest = shape.length;
    }
    return longest;
}

bool is_ranked(const Summary *summary, size_t scenario) {
    const Scenario *own = &summary->scenarios[scenario];
    if (!is_usual(summary, own->shape)) return longest_usual_word(summary) == 0;
    for (size_t i = 0; i < summary->scenario_count; i++) {
        Shape other = summary->scenarios[i].shape;
        bool is_larger = other.length != own->shape.length ? other.length > own->shape.length
                                                           : other.count > own->shape.count;
        if (is_larger && is_usual(summary, other) &&
            strcmp(summary->scenarios[i].workload, own->workload) == 0)
            return false;
    }
    return true;
}

Label ranked_scope(const Summary *summary) {
    const Story *story = story_of(summary);
    size_t longest = longest_usual_word(summary);
    if (longest == 0) return label("in this run");
    if (story->is_algospot && longest < story->usual.length)
        return label("on %dx%d with %s", story->usual.rows, story->usual.cols,
                     plural((double)longest, "letter").text);
    return label("%s", story->usual_phrase);
}

Label worst_place(const Summary *summary, const Rank *rank) {
    const Scenario *scenario = &rank->worst->scenario;
    bool implied =
        is_usual(summary, scenario->shape) && is_ranked(summary, find_scenario(summary, scenario));
    return implied ? shortened(scenario->workload, 24)
                   : label("%s %s", shortened(scenario->workload, 16).text,
                           shape_label(scenario->shape).text);
}

/* Below zero if `a` is the better result. */
static int compare_results(const Result *a, const Result *b) {
    if (a->status != b->status) return a->status < b->status ? -1 : 1;
    return (time_or_bound(a) > time_or_bound(b)) - (time_or_bound(a) < time_or_bound(b));
}

static int best_first(const void *a, const void *b) {
    const Rank *x = a, *y = b;
    int order = compare_results(x->worst, y->worst);
    return order ? order : (x->contender > y->contender) - (x->contender < y->contender);
}

/* A failure counts at a smaller size too, since it is why the ranked one was skipped. A wrong
 * answer counts at any size. */
static const Result *worst_result(const Summary *summary, size_t contender) {
    const Result *worst = NULL;
    for (size_t scenario = 0; scenario < summary->scenario_count; scenario++) {
        const Result *result = result_of(summary, scenario, contender);
        bool counts = result->status == STATUS_WRONG || is_ranked(summary, scenario) ||
                      (!has_time(result) && is_usual(summary, result->scenario.shape));
        if (counts && result->sample_count > 0 && (!worst || compare_results(result, worst) > 0))
            worst = result;
    }
    return worst;
}

static bool is_typical(const Summary *summary, size_t scenario, const char *workload) {
    return strcmp(summary->scenarios[scenario].workload, workload) == 0 &&
           is_ranked(summary, scenario);
}

static double typical_time(const Summary *summary, size_t contender) {
    double logarithms = 0, count = 0;
    for (const char *const *name = story_of(summary)->typical; *name; name++)
        for (size_t scenario = 0; scenario < summary->scenario_count; scenario++) {
            if (!is_typical(summary, scenario, *name)) continue;
            logarithms += log(result_of(summary, scenario, contender)->ns.value);
            count++;
        }
    return count > 0 ? exp(logarithms / count) : NAN;
}

static Label typical_phrase(const Summary *summary) {
    Label names = {""};
    size_t count = 0;
    for (const char *const *name = story_of(summary)->typical; *name; name++) {
        size_t before = count;
        for (size_t i = 0; i < summary->scenario_count; i++) count += is_typical(summary, i, *name);
        if (count > before) names = label("%s%s%s", names.text, before ? " and " : "", *name);
    }
    if (count == 0) return names;
    return label("typical: the %s on %s", count > 1 ? "geometric mean" : "time", names.text);
}

Ranking rank_contenders(const Summary *summary) {
    Ranking ranking = {allocate(summary->contender_count, sizeof(Rank)), 0, ranked_scope(summary),
                       typical_phrase(summary)};
    for (size_t i = 0; i < summary->contender_count; i++) {
        const Result *worst = worst_result(summary, i);
        if (worst) ranking.ranks[ranking.count++] = (Rank){i, worst, typical_time(summary, i)};
    }
    qsort(ranking.ranks, ranking.count, sizeof(Rank), best_first);
    return ranking;
}

size_t clear_winner(const Summary *summary, size_t scenario, double *margin) {
    const double clear_margin = 1.1;
    size_t auto_at = find_auto(summary), winner = fastest_in(summary, scenario, auto_at);
    *margin = NAN;
    for (size_t rival = 0; winner != NOT_FOUND && rival < summary->contender_count; rival++)
        if (rival != winner && rival != auto_at &&
            summary->contenders[rival].is_program == summary->contenders[winner].is_program)
            *margin = fmin(*margin, slowdown(result_of(summary, scenario, rival),
                                             result_of(summary, scenario, winner)));
    return *margin >= clear_margin ? winner : NOT_FOUND;
}
