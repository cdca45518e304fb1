/* The input is meta.csv, a form feed, and samples.csv. Whatever loads must give every view. */
#include "analysis/analysis.h"
#include "analysis/changes.h"
#include "analysis/findings.h"
#include "analysis/summary.h"
#include "base/error.h"
#include "base/text.h"
#include "report/charts/charts.h"
#include "report/csv_view.h"
#include "report/json_view.h"
#include "report/page/page.h"
#include "report/terminal/changes_view.h"
#include "report/terminal/run_view.h"
#include "runfolder/load.h"
#include "runfolder/normalise.h"
#include "runfolder/run.h"

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

static void view(const Analysis *analysis) {
    Text text = {0};
    Charts charts = plan_charts(analysis);
    print_run(analysis, (TerminalOptions){80, false, "run"}, &text);
    print_run(analysis, (TerminalOptions){80, true, "run"}, &text);
    pairs_csv(analysis, &text);
    summary_csv(analysis, &text);
    growth_csv(analysis, &text);
    benchmark_json(analysis, &text);
    medians_json(analysis, &text);
    write_page(analysis, &charts, &markdown, &text);
    write_page(analysis, &charts, &html, &text);
    if (strstr(text_string(&text), "\033[7")) abort(); /* no escape code but our own */
    Changes changes = find_changes(&analysis->summary, &analysis->summary, 0);
    if (changes.regressions > 0) abort();
    print_changes(analysis, analysis, &changes, &text);
    changes_free(&changes);
    charts_free(&charts);
    text_free(&text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const uint8_t *split = memchr(data, '\f', size);
    if (!split) return 0;
    Analysis analysis = {0};
    Run *run = &analysis.summary.run;
    Error error;
    text_append(&run->meta_bytes, data, (size_t)(split - data));
    text_append(&run->sample_bytes, split + 1, size - (size_t)(split + 1 - data));
    if (run_parse_meta(run, "meta", &error) && run_parse_samples(run, "samples", &error) &&
        run_normalise(run, &error) && analysis_make(&analysis, &error))
        view(&analysis);
    analysis_free(&analysis);
    return 0;
}
