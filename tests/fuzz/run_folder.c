/* The input is meta.csv, a form feed, and samples.csv. Whatever loads must give every view. */
#include "analysis/change.h"
#include "report/json_view.h"
#include "report/page/page.h"
#include "report/report.h"

#include <stdlib.h>
#include <string.h>

static void view(const Summary *summary) {
    Text text = {0};
    Charts charts = plan_charts(summary);
    summary_csv(summary, &text);
    growth_csv(summary, &text);
    json_view(summary, &text);
    medians_view(summary, &text);
    terminal_view(summary, (TerminalOptions){80, true, "run"}, &text);
    write_page(summary, &charts, &markdown, &text);
    write_page(summary, &charts, &html, &text);
    if (strstr(text_string(&text), "\033[7")) abort(); /* no escape code but our own */
    Changes changes = find_changes(summary, summary, 0);
    if (changes.regressions > 0) abort();
    changes_free(&changes);
    charts_free(&charts);
    text_free(&text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const uint8_t *split = memchr(data, '\f', size);
    if (!split) return 0;
    Summary summary = {0};
    Error error;
    text_append(&summary.run.meta_bytes, data, (size_t)(split - data));
    text_append(&summary.run.sample_bytes, split + 1, size - (size_t)(split + 1 - data));
    if (run_parse_meta(&summary.run, "meta", &error) &&
        run_parse_samples(&summary.run, "samples", &error) && summary_make(&summary, &error))
        view(&summary);
    summary_free(&summary);
    return 0;
}
