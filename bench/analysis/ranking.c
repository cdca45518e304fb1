#include "ranking.h"

#include "base/memory.h"
#include "comparison.h"
#include "runfolder/normalise.h"
#include "runfolder/sample.h"
#include "stats/statistics.h"
#include "summary.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static bool is_of(const Summary *summary, size_t scenario, const char *workload) {
    return strcmp(summary->scenarios[scenario].workload, workload) == 0;
}

static Shape largest_usual(const Summary *summary) {
    Shape largest = {0};
    for (size_t i = 0; i < summary->scenario_count; i++) {
        Shape shape = summary->scenarios[i].shape;
        if (is_usual(summary, i))
            largest = (Shape){shape.rows, shape.cols,
                              shape.length > largest.length ? shape.length : largest.length,
                              shape.count > largest.count ? shape.count : largest.count};
    }
    return largest;
}

static bool is_ranked(const Summary *summary, Shape largest, size_t scenario) {
    const Scenario *own = &summary->scenarios[scenario];
    if (!is_usual(summary, scenario)) return largest.count == 0;
    /* Times per board can be compared only for lists of one size. */
    if (summary->rule->has_one_list && own->shape.count < largest.count) return false;
    for (size_t i = 0; i < summary->scenario_count; i++) {
        Shape other = summary->scenarios[i].shape;
        bool is_larger = other.length != own->shape.length ? other.length > own->shape.length
                                                           : other.count > own->shape.count;
        if (is_larger && is_usual(summary, i) && is_of(summary, i, own->workload)) return false;
    }
    return true;
}

static size_t fastest_in(const Summary *summary, const Result *row, size_t except) {
    size_t best = NOT_FOUND;
    for (size_t i = 0; i < summary->contender_count; i++)
        if (i != except && !summary->is_wrong[i] && has_time(&row[i]) &&
            (best == NOT_FOUND || row[i].ns.value < row[best].ns.value))
            best = i;
    return best;
}

static size_t winner_in(const Summary *summary, const Ranking *ranking, const Result *row) {
    size_t best = fastest_in(summary, row, ranking->automatic), winner = NOT_FOUND;
    for (size_t i = 0; best != NOT_FOUND && i < summary->contender_count; i++) {
        if (i == best || i == ranking->automatic || !(time_or_bound(&row[i]) > 0) ||
            row[i].who->is_program != row[best].who->is_program)
            continue;
        if (compare_results(summary, &row[best], &row[i]).verdict != FASTER) return NOT_FOUND;
        winner = best;
    }
    return winner;
}

static bool is_worse(const Result *a, const Result *b) {
    if (a->status != b->status) return a->status > b->status;
    if (is_hidden_by_start_up(a) || is_hidden_by_start_up(b))
        return is_hidden_by_start_up(b) && !(a->at_most_ns <= b->at_most_ns);
    return time_or_bound(a) > time_or_bound(b);
}

/* A time that start-up hides stands where its bound would, so that it seems no better than that. */
static double place_on_the_scale(const Result *result) {
    return isfinite(result->at_most_ns) ? result->at_most_ns : fmax(0, time_or_bound(result));
}

static int best_first(const void *a, const void *b) {
    const Result *x = ((const Rank *)a)->worst, *y = ((const Rank *)b)->worst;
    if (x->status != y->status) return x->status < y->status ? -1 : 1;
    double gap = place_on_the_scale(x) - place_on_the_scale(y);
    return gap != 0 ? (gap > 0) - (gap < 0) : (x->who > y->who) - (x->who < y->who);
}

static bool ranks_workload(const Summary *summary, const Ranking *ranking, const char *workload) {
    for (size_t i = 0; i < summary->scenario_count; i++)
        if (ranking->contests[i].is_ranked && is_of(summary, i, workload)) return true;
    return false;
}

bool is_typical(const Summary *summary, const Ranking *ranking, size_t scenario) {
    for (const char *const *name = ranking->typical; *name; name++)
        if (is_of(summary, scenario, *name)) return ranking->contests[scenario].is_ranked;
    return false;
}

/* A failure counts at a smaller size too, since it is why the ranked one was skipped. A wrong
 * answer counts at any size. */
static Rank rank_of(const Summary *summary, const Ranking *ranking, size_t contender) {
    Rank rank = {.judge_ns = NAN, .memory_kib = NAN, .gain = {UNKNOWN_ESTIMATE, NOT_KNOWN}};
    double logarithms = 0, most_logarithms = 0, typical_count = 0;
    for (size_t i = 0; i < summary->scenario_count; i++) {
        const Result *result = result_of(summary, i, contender);
        bool counts = result->status == STATUS_WRONG || ranking->contests[i].is_ranked ||
                      (!has_finished(result) && is_usual(summary, i) &&
                       ranks_workload(summary, ranking, result->scenario.workload));
        if (counts && result->sample_count > 0 && (!rank.worst || is_worse(result, rank.worst)))
            rank.worst = result;
        rank.memory_kib = fmax(rank.memory_kib, memory_kib_of(result));
        if (is_typical(summary, ranking, i)) {
            logarithms += log(result->ns.value);
            most_logarithms += log(fmax(result->ns.value, result->at_most_ns));
            typical_count++;
        }
    }
    rank.typical_ns = typical_count > 0 ? exp(logarithms / typical_count) : NAN;
    rank.most_typical_ns = typical_count > 0 ? exp(most_logarithms / typical_count) : NAN;
    return rank;
}

static bool is_level_with(const Summary *summary, const Result *result, const Result *above) {
    Comparison comparison = compare_results(summary, result, above);
    return result->status == above->status && comparison.verdict != SLOWER &&
           !is_measured_once(comparison);
}

Ranking rank_contenders(const Summary *summary) {
    Ranking ranking = {.contests = allocate(summary->scenario_count, sizeof(Contest)),
                       .automatic = summary->contender_count > 2
                                        ? find_built_in(&summary->run, "auto")
                                        : NOT_FOUND,
                       .ranks = allocate(summary->contender_count, sizeof(Rank)),
                       .size = largest_usual(summary)};
    for (size_t i = 0; i < summary->scenario_count; i++)
        ranking.contests[i] = (Contest){is_ranked(summary, ranking.size, i),
                                        fastest_in(summary, result_of(summary, i, 0), NOT_FOUND),
                                        winner_in(summary, &ranking, result_of(summary, i, 0))};
    const char **typical = ranking.typical;
    for (const char *const *name = summary->rule->lesson.typical; *name; name++)
        if (ranks_workload(summary, &ranking, *name)) *typical++ = *name;
    const Result *last_right = NULL;
    for (size_t i = 0; i < summary->contender_count; i++) {
        Rank rank = rank_of(summary, &ranking, i);
        if (!rank.worst) continue;
        if (last_right) rank.gain = compare_fairly(summary, rank.worst, last_right);
        if (rank.worst->status < STATUS_CRASH) last_right = rank.worst;
        ranking.ranks[ranking.count++] = rank;
    }
    Rank *ranks = ranking.ranks;
    qsort(ranks, ranking.count, sizeof(Rank), best_first);
    const Rank *above = NULL; /* the first of the place before */
    for (size_t i = 0, ranked = 0; i < ranking.count; i++) {
        if (is_hidden_by_start_up(ranks[i].worst)) continue;
        ranked++;
        bool is_tied = above && is_level_with(summary, ranks[i].worst, above->worst);
        ranks[i].place = is_tied ? above->place : ranked;
        if (!is_tied) above = &ranks[i];
    }
    return ranking;
}

const Rank *rank_for(const Ranking *ranking, const ContenderInfo *who) {
    for (const Rank *rank = ranking->ranks; rank < ranking->ranks + ranking->count; rank++)
        if (rank->worst->who == who) return rank;
    return NULL;
}

void ranking_free(Ranking *ranking) {
    free(ranking->contests);
    free(ranking->ranks);
}
