#include "report.h"
#include "analysis/pairs.h"
#include "base/files.h"
#include "base/memory.h"
#include "json_view.h"
#include "process/screen.h"
#include "report/page/page.h"

static bool write_tables(const Summary *summary, const char *folder, Error *error) {
    static const struct {
        const char *name;
        void (*view)(const Summary *summary, Text *text);
    } files[] = {{"summary.csv", summary_csv},
                 {"growth.csv", growth_csv},
                 {"pairs.csv", pairs_csv},
                 {"benchmark.json", json_view},
                 {"medians.json", medians_view}};
    bool written = true;
    for (size_t i = 0; written && i < COUNT_OF(files); i++) {
        Text text = {0};
        files[i].view(summary, &text);
        written = write_file(folder, files[i].name, &text, error);
        text_free(&text);
    }
    return written;
}

static bool write_pages(const Summary *summary, const char *folder, bool png, Error *error) {
    static const Markup *const markups[] = {&markdown, &html};
    Charts charts = plan_charts(summary);
    bool written = draw_charts(&charts, folder, png, error);
    for (size_t i = 0; written && i < COUNT_OF(markups); i++) {
        Text page = {0};
        write_page(summary, &charts, markups[i], &page);
        written = write_file(folder, markups[i]->file, &page, error);
        text_free(&page);
    }
    charts_free(&charts);
    return written;
}

static bool holds_wrong_answer(const Run *run) {
    for (size_t i = 0; i < run->sample_count; i++)
        if (run->samples[i].status == STATUS_WRONG) return true;
    return false;
}

static bool fails_gate(const Summary *summary) {
    Pairs pairs = find_pairs(summary);
    bool failed = pairs.gate_failed;
    pairs_free(&pairs);
    return failed;
}

ExitCode report_folder(const char *folder, ReportOptions options, Error *error) {
    Summary summary;
    ExitCode code = EXIT_ERROR;
    if (summary_load(&summary, folder, error)) {
        bool written = write_tables(&summary, folder, error) &&
                       write_pages(&summary, folder, options.png, error);
        if (written)
            code =
                holds_wrong_answer(&summary.run) || fails_gate(&summary) ? EXIT_FINDING : EXIT_DONE;
        Text text = {0};
        TerminalOptions screen = {terminal_width(), options.full, written ? folder : NULL};
        terminal_view(&summary, screen, &text); /* even if the disk is full */
        code = finish_output(&text, code, error);
    }
    summary_free(&summary);
    return code;
}
