#include "report.h"

#include "analysis/analysis.h"
#include "analysis/changes.h"
#include "analysis/findings.h"
#include "analysis/pairs.h"
#include "analysis/summary.h"
#include "base/files.h"
#include "base/memory.h"
#include "base/text.h"
#include "csv_view.h"
#include "json_view.h"
#include "page/explore.h"
#include "page/page.h"
#include "page/slides.h"
#include "problem/input.h"
#include "problem/rule.h"
#include "process/platform.h"
#include "report/charts/charts.h"
#include "report/charts/gnuplot.h"
#include "report/terminal/changes_view.h"
#include "report/terminal/run_view.h"
#include "runfolder/run.h"

#include <stddef.h>

static bool write_tables(const Analysis *analysis, const char *folder, Error *error) {
    static const struct {
        const char *name;
        void (*view)(const Analysis *analysis, Text *text);
    } files[] = {{"summary.csv", summary_csv},
                 {"growth.csv", growth_csv},
                 {"pairs.csv", pairs_csv},
                 {"benchmark.json", benchmark_json},
                 {"medians.json", medians_json}};
    bool written = true;
    for (size_t i = 0; written && i < COUNT_OF(files); i++) {
        Text text = {0};
        files[i].view(analysis, &text);
        written = write_file(folder, files[i].name, &text, error);
        text_free(&text);
    }
    return written;
}

static bool write_pages(const Analysis *analysis, const char *folder, ReportOptions options,
                        Error *error) {
    static const Markup *const markups[] = {&markdown, &html};
    const bool wanted[PICTURE_KINDS] = {[PICTURE_SVG] = true,
                                        [PICTURE_NARROW] = true,
                                        [PICTURE_PNG] = options.png,
                                        [PICTURE_SLIDE] = options.slides};
    Charts charts = plan_charts(analysis);
    Text explore = {0};
    explore_page(NULL, NULL, &explore);
    bool written = draw_charts(analysis, &charts, folder, wanted, error) &&
                   write_file(folder, EXPLORE_FILE, &explore, error);
    text_free(&explore);
    for (size_t i = 0; written && i < COUNT_OF(markups); i++) {
        Text page = {0};
        write_page(analysis, &charts, markups[i], &page);
        written = write_file(folder, markups[i]->file, &page, error);
        text_free(&page);
    }
    if (written && options.slides) written = write_slides(analysis, folder, error);
    charts_free(&charts);
    return written;
}

ExitCode report_folder(const char *folder, ReportOptions options, Error *error) {
    Analysis analysis;
    ExitCode code = EXIT_ERROR;
    if (analysis_load(&analysis, folder, error)) {
        bool written = write_tables(&analysis, folder, error) &&
                       write_pages(&analysis, folder, options, error);
        if (written)
            code = analysis.has_wrong_answer || analysis.pairs.gate != GATE_PASSED ? EXIT_FINDING
                                                                                   : EXIT_DONE;
        Text text = {0};
        TerminalOptions screen = {terminal_width(), options.full, written ? folder : NULL};
        print_run(&analysis, screen, &text); /* even if the disk is full */
        code = finish_output(&text, code, error);
    }
    analysis_free(&analysis);
    return code;
}

static ExitCode compare_runs(const Analysis *before, const Analysis *after, CompareOptions options,
                             Error *error) {
    RuleId old_rule = before->summary.run.rule, new_rule = after->summary.run.rule;
    if (old_rule != new_rule) {
        fail(error,
             "the old run is of the %s rule and the new one of the %s rule, so nothing was "
             "compared",
             rule_names[old_rule], rule_names[new_rule]);
        return EXIT_ERROR;
    }
    Changes changes = find_changes(&before->summary, &after->summary, options.threshold);
    Text text = {0};
    print_changes(before, after, &changes, &text);
    ExitCode code = changes.regressions > 0 || (changes.is_incomplete && options.strict)
                        ? EXIT_FINDING
                        : EXIT_DONE;
    if (!changes.has_overlap) {
        fail(error, "the runs have no %s in common, so nothing was compared",
             changes.shares_scenario ? "contender's name" : "scenario");
        code = EXIT_ERROR;
    }
    changes_free(&changes);
    return finish_output(&text, code, error);
}

ExitCode report_changes(const char *old_folder, const char *new_folder, CompareOptions options,
                        Error *error) {
    Analysis before = {0}, after = {0};
    ExitCode code =
        analysis_load(&before, old_folder, error) && analysis_load(&after, new_folder, error)
            ? compare_runs(&before, &after, options, error)
            : EXIT_ERROR;
    analysis_free(&before);
    analysis_free(&after);
    return code;
}
