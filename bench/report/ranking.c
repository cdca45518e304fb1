#include "ranking.h"
#include "base/memory.h"

#include <stdlib.h>
#include <string.h>

/* The longest word and list among the scenarios of the usual size; zeros if there are none. */
static Shape largest_usual(const Summary *summary) {
    Shape largest = {0};
    for (size_t i = 0; i < summary->scenario_count; i++) {
        Shape shape = summary->scenarios[i].shape;
        if (!is_usual(summary, shape)) continue;
        if (shape.length > largest.length) largest.length = shape.length;
        if (shape.count > largest.count) largest.count = shape.count;
    }
    return largest;
}

static bool same_workload(const Summary *summary, size_t scenario, const char *workload) {
    return strcmp(summary->scenarios[scenario].workload, workload) == 0;
}

bool is_ranked(const Summary *summary, size_t scenario) {
    const Scenario *own = &summary->scenarios[scenario];
    Shape largest = largest_usual(summary);
    if (!is_usual(summary, own->shape)) return largest.count == 0;
    /* Times per board can be compared only for lists of one size. */
    if (story_of(summary)->axis == AXIS_COUNT && own->shape.count < largest.count) return false;
    for (size_t i = 0; i < summary->scenario_count; i++) {
        Shape other = summary->scenarios[i].shape;
        bool is_larger = other.length != own->shape.length ? other.length > own->shape.length
                                                           : other.count > own->shape.count;
        if (is_larger && is_usual(summary, other) && same_workload(summary, i, own->workload))
            return false;
    }
    return true;
}

static Label size_phrase(const Summary *summary, Shape shape) {
    return story_of(summary)->axis == AXIS_COUNT ? plural((double)shape.count, "word")
                                                 : plural((double)shape.length, "letter");
}

Label ranked_scope(const Summary *summary) {
    const Story *story = story_of(summary);
    Shape largest = largest_usual(summary);
    if (largest.count == 0) return label("in this run");
    if (story->is_algospot && largest.length == JUDGE_LENGTH) return label("at the judge's size");
    return label("on %dx%d with %s", story->usual.rows, story->usual.cols,
                 size_phrase(summary, largest).text);
}

Label worst_place(const Summary *summary, const Rank *rank) {
    const Scenario *scenario = &rank->worst->scenario;
    Label name = shortened(scenario->workload, 16);
    if (!is_usual(summary, scenario->shape))
        return label("%s %s", name.text, shape_label(scenario->shape).text);
    if (is_ranked(summary, find_scenario(summary, scenario))) return name;
    return label("%s, %s", name.text, size_phrase(summary, scenario->shape).text);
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

static bool is_ranked_of(const Summary *summary, size_t scenario, const char *workload) {
    return same_workload(summary, scenario, workload) && is_ranked(summary, scenario);
}

static bool ranks_workload(const Summary *summary, const char *workload) {
    for (size_t i = 0; i < summary->scenario_count; i++)
        if (is_ranked_of(summary, i, workload)) return true;
    return false;
}

/* A failure counts at a smaller size too, since it is why the ranked one was skipped. A wrong
 * answer counts at any size. */
static const Result *worst_result(const Summary *summary, size_t contender) {
    const Result *worst = NULL;
    for (size_t scenario = 0; scenario < summary->scenario_count; scenario++) {
        const Result *result = result_of(summary, scenario, contender);
        bool counts = result->status == STATUS_WRONG || is_ranked(summary, scenario) ||
                      (!has_time(result) && is_usual(summary, result->scenario.shape) &&
                       ranks_workload(summary, result->scenario.workload));
        if (counts && result->sample_count > 0 && (!worst || compare_results(result, worst) > 0))
            worst = result;
    }
    return worst;
}

static double typical_time(const Summary *summary, size_t contender) {
    double logarithms = 0, count = 0;
    for (const char *const *name = story_of(summary)->typical; *name; name++)
        for (size_t scenario = 0; scenario < summary->scenario_count; scenario++) {
            if (!is_ranked_of(summary, scenario, *name)) continue;
            logarithms += log(result_of(summary, scenario, contender)->ns.value);
            count++;
        }
    return count > 0 ? exp(logarithms / count) : NAN;
}

static Label typical_phrase(const Summary *summary) {
    Label others = {""};
    const char *last = "";
    for (const char *const *name = story_of(summary)->typical; *name; name++) {
        if (!ranks_workload(summary, *name)) continue;
        others = label("%s%s%s", others.text, *others.text ? ", " : "", last);
        last = *name;
    }
    if (!*last) return others;
    return *others.text ? label("typical: the geometric mean on %s and %s", others.text, last)
                        : label("typical: on %s", last);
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
