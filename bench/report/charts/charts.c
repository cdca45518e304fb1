/* Which charts a run gets. */
#include "charts.h"

#include "analysis/growth_law.h"
#include "analysis/summary.h"
#include "analysis/sweeps.h"
#include "base/memory.h"
#include "heat_chart.h"
#include "ladder_chart.h"
#include "runfolder/normalise.h"
#include "runfolder/run.h"
#include "sweep_chart.h"
#include "why_chart.h"

#include <stdlib.h>
#include <string.h>

static bool has_name(const Charts *charts, const char *name) {
    for (size_t i = 0; i < charts->count; i++)
        if (strcmp(charts->charts[i].name.text, name) == 0) return true;
    return false;
}

/* Gives it a file name that is its own, and safe anywhere. */
static void add_chart(Charts *charts, Chart chart) {
    for (char *at = chart.name.text; *at; at++)
        if (!strchr("abcdefghijklmnopqrstuvwxyz0123456789", *at)) *at = '-';
    Label stem = chart.name;
    for (size_t copy = 2; has_name(charts, chart.name.text); copy++)
        chart.name = label("%s-%zu", stem.text, copy);
    APPEND(charts->charts, charts->count, chart);
}

Charts plan_charts(const Analysis *analysis) {
    enum { MOST_SWEEPS = 12 }; /* along each axis; the tables have them all */
    Charts charts = {0};
    Chart chart;
    size_t drawn[AXES] = {0}, main = NOT_FOUND;
    if (why_chart(analysis, &chart)) add_chart(&charts, chart);
    /* Of two contenders, one ratio says all that these would. */
    bool has_many = analysis->summary.contender_count > 2;
    if (has_many && !analysis->lists_versions && heat_chart(analysis, &chart))
        add_chart(&charts, chart);
    for (size_t i = 0; i < analysis->sweeps.count; i++) {
        const Sweep *sweep = &analysis->sweeps.sweeps[i];
        if (drawn[sweep->axis]++ >= MOST_SWEEPS) continue;
        if (sweep_chart(analysis, sweep, MEASURE_TIME, &chart)) {
            if (sweep == analysis->sweeps.main || main == NOT_FOUND) main = charts.count;
            add_chart(&charts, chart);
        }
        if (sweep->axis == analysis->sweeps.main_axis &&
            sweep_chart(analysis, sweep, MEASURE_STEPS, &chart))
            add_chart(&charts, chart);
    }
    bool has_its_chart = analysis->lists_versions && main != NOT_FOUND;
    if (has_many && !has_its_chart && ladder_chart(analysis, &chart)) add_chart(&charts, chart);
    if (charts.count == 0) return charts;
    Chart *main_chart = &charts.charts[main == NOT_FOUND ? charts.count - 1 : main];
    const char *title = run_meta(&analysis->summary.run, "title", NULL);
    if (*title) main_chart->title = label("%s", title);
    if (analysis->lists_versions) main_chart->topic = TOPIC_ANSWER;
    return charts;
}

void chart_free(Chart *chart) {
    text_free(&chart->data);
    text_free(&chart->svg);
    text_free(&chart->narrow_svg);
}

void charts_free(Charts *charts) {
    for (size_t i = 0; i < charts->count; i++) chart_free(&charts->charts[i]);
    free(charts->charts);
}
