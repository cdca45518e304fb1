#include "report/report.h"
#include "arguments.h"
#include "base/error.h"
#include "base/label.h"
#include "base/memory.h"
#include "command.h"
#include "names.h"
#include "runfolder/load.h"
#include "runfolder/run.h"
#include "runfolder/sample.h"
#include "runfolder/selection.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

static const char *name_among(const void *context, size_t index) {
    const Names *names = context;
    return index < names->count ? names->names[index] : NULL;
}

static void add_once(Names *names, const char *name) {
    for (size_t i = 0; i < names->count; i++)
        if (strcmp(names->names[i], name) == 0) return;
    APPEND(names->names, names->count, name);
}

/* Looks up each name of a comma-separated list, which may be NULL, among those that the run has. */
static bool choose(const char *kind, const char *list, Names known, Names *chosen, Error *error) {
    Error cause;
    for (size_t index = 0; list; add_once(chosen, known.names[index]))
        if (!find_name(kind, take_name(&list).text, name_among, &known, &index, &cause))
            return fail(error, "only what was timed in this run can be chosen: %s", cause.text);
    return true;
}

static bool save_selection(const Arguments *arguments, const char *out, Error *error) {
    Run run;
    Selection all = {0}, chosen = {0};
    bool loaded = run_load(&run, arguments->operands[0], error);
    for (size_t i = 0; loaded && i < run.contender_count; i++)
        add_once(&all.contenders, run.contenders[i].name);
    for (size_t i = 0; loaded && i < run.sample_count; i++)
        add_once(&all.workloads, run.samples[i].scenario.workload);
    bool saved = loaded &&
                 choose("solver", flag_value(arguments, "solvers"), all.contenders,
                        &chosen.contenders, error) &&
                 choose("workload", flag_value(arguments, "workloads"), all.workloads,
                        &chosen.workloads, error) &&
                 run_save_selection(&run, chosen, out, error);
    free(all.contenders.names);
    free(all.workloads.names);
    free(chosen.contenders.names);
    free(chosen.workloads.names);
    run_free(&run);
    return saved;
}

/* Rebuilding is done, whatever the run found. */
static ExitCode report(const Arguments *arguments, Error *error) {
    const char *out = flag_value(arguments, "out");
    if (!out && (flag_value(arguments, "solvers") || flag_value(arguments, "workloads"))) {
        fail(error, "a selection is saved as a new run folder: name it with --out DIR");
        return EXIT_ERROR;
    }
    if (out && !save_selection(arguments, out, error)) return EXIT_ERROR;
    ReportOptions options = {.png = flag_value(arguments, "png"),
                             .slides = flag_value(arguments, "slides"),
                             .full = flag_value(arguments, "full")};
    ExitCode code = report_folder(out ? out : arguments->operands[0], options, error);
    return code == EXIT_FINDING ? EXIT_DONE : code;
}

const Command report_command = {
    .name = "report",
    .summary = "rebuild a run's tables, charts and pages, or make slides",
    .description =
        "Rebuilds every derived file of a run folder from its meta.csv and samples.csv, and "
        "prints the results. It also works on a run that was cut short. With --out it leaves that "
        "folder as it is, and makes a new one from all or part of it. Charts need gnuplot 5.4 or "
        "later.",
    .usage = {"DIR [FLAG...]"},
    .examples = {"results/latest --png", "results/latest --solvers naive,dp --out talk --slides"},
    .flags = {{"solvers", "A,B", "with --out: keep only these of the run's contenders"},
              {"workloads", "X,Y", "with --out: keep only these of the run's workloads"},
              {"out", "DIR", "a new or empty folder"},
              {"png", NULL, "draw each chart as PNG too"},
              {"slides", NULL,
               "write the lecture as slides.html, and each chart as NAME-slide.png: 1920x1080, "
               "with large type"},
              {"full", NULL, "print every table, and not only the first screen"}},
    .least_operands = 1,
    .most_operands = 1,
    .run = report,
};
