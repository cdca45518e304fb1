#include "ladder_chart.h"

#include "analysis/growth_law.h"
#include "analysis/ranking.h"
#include "analysis/summary.h"
#include "base/label.h"
#include "base/text.h"
#include "chart_data.h"
#include "charts.h"
#include "problem/rule.h"
#include "report/phrases.h"
#include "runfolder/sample.h"

#include <math.h>
#include <stddef.h>

static Label ladder_title(const Rank *best, const Rank *last) {
    return label("Worst cases: from %s (%s) to %s (%s)", time_phrase(best->worst).text,
                 contender_label_within(best->worst->who, 24).text, time_phrase(last->worst).text,
                 contender_label_within(last->worst->who, 24).text);
}

/* A contender that failed has a rung, but no dot. */
static void add_rungs(const Summary *summary, const Ranking *ranking, Text *data) {
    text_printf(data, "rungs = %zu\n$rungs << END\n", ranking->count);
    for (size_t i = 0; i < ranking->count; i++) {
        const Rank *rank = &ranking->ranks[i];
        text_printf(data, "%zu %zu %g %d %g \"%s\"\n", i + 1,
                    contender_of(summary, rank->worst) + 1, fmax(0, time_or_bound(rank->worst)),
                    !has_time(rank->worst), fmax(0, rank->typical_ns),
                    time_phrase(rank->worst).text);
    }
    text_printf(data, "END\nx_name = 'time per %s (log scale)'\n", summary->rule->unit);
}

bool ladder_chart(const Analysis *analysis, Chart *chart) {
    const Summary *summary = &analysis->summary;
    const Ranking ranking = analysis->ranking;
    const Rank *best = NULL, *last = NULL;
    double low = INFINITY, high = 0;
    for (const Rank *rank = ranking.ranks; rank < ranking.ranks + ranking.count; rank++) {
        if (!(time_or_bound(rank->worst) > 0)) continue;
        if (!best) best = rank;
        last = rank;
        low = fmin(low, fmin(time_or_bound(rank->worst), rank->typical_ns));
        high = fmax(high, time_or_bound(rank->worst));
    }
    if (best == last) return false;
    *chart = (Chart){.name = label("ladder"),
                     .topic = TOPIC_WORST,
                     .title = ladder_title(best, last),
                     .note = label("● worst%s, %s", ranking.typical[0] ? " and ○ typical" : "",
                                   ranked_scope(analysis).text),
                     .width = CHART_WIDTH,
                     .height = 76 + 28 * (int)ranking.count,
                     .slide_height = 76 + 24 * (int)ranking.count,
                     .script = embedded_ladder_gp};
    bool budget = has_budget(summary, last->worst->scenario.shape) && low < JUDGE_NS_PER_WORD &&
                  JUDGE_NS_PER_WORD < high;
    text_printf(&chart->data, "budget = %g\n", budget ? JUDGE_NS_PER_WORD : 0);
    gnuplot_contenders(&chart->data, &summary->run);
    gnuplot_log_axis(&chart->data, "x", low / 1.5, high * 3, MEASURE_TIME, 4);
    add_rungs(summary, &ranking, &chart->data);
    return true;
}
