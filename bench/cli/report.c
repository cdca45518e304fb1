#include "report/report.h"
#include "arguments.h"
#include "base/error.h"
#include "base/label.h"
#include "base/memory.h"
#include "command.h"
#include "names.h"
#include "report/charts/gnuplot.h"
#include "runfolder/edit.h"
#include "runfolder/load.h"
#include "runfolder/normalise.h"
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

static bool choose_baseline(const char *name, Run *run, Selection all, Selection chosen,
                            Error *error) {
    Names among = chosen.contenders.count > 0 ? chosen.contenders : all.contenders;
    size_t index = 0;
    Error cause;
    if (!find_name("solver", name, name_among, &among, &index, &cause))
        return fail(error, "--baseline must be one of those that are kept: %s", cause.text);
    run_set_meta(run, "baseline", NULL, among.names[index]);
    return true;
}

static void replace_name(Names names, const char *old, const char *new) {
    for (size_t i = 0; i < names.count; i++)
        if (strcmp(names.names[i], old) == 0) names.names[i] = new;
}

static bool rename_contender(const char *text, Run *run, Selection all, Selection chosen,
                             Error *error) {
    const char *equals = strchr(text, '=');
    if (!equals || !equals[1]) return fail(error, "--name: found \"%s\", expected OLD=NEW", text);
    const char *name = equals + 1;
    size_t index = 0;
    Error cause;
    if (!find_name("solver", label("%.*s", (int)(equals - text), text).text, name_among,
                   &all.contenders, &index, &cause))
        return fail(error, "--name: %s", cause.text);
    const ContenderInfo *who = &run->contenders[index];
    if (find_contender(run, name) != NOT_FOUND && find_contender(run, name) != index)
        return fail(error, "--name: another contender is already called %s", name);
    replace_name(chosen.contenders, who->name, name);
    replace_name(all.contenders, who->name, name);
    run_rename(run, index, name);
    if (who->is_built_in) run_set_meta(run, "built_in", name, who->solver);
    return true;
}

/* The baseline may be given by its old name or by its new one. */
static bool relabel(const Arguments *arguments, Run *run, Selection all, Selection chosen,
                    Error *error) {
    const char *baseline = flag_value(arguments, "baseline"),
               *title = flag_value(arguments, "title");
    bool has_old_name = baseline && find_contender(run, baseline) != NOT_FOUND;
    if (title) run_set_meta(run, "title", NULL, title);
    if (has_old_name && !choose_baseline(baseline, run, all, chosen, error)) return false;
    for (const Given *given = arguments->given; given < arguments->given + arguments->given_count;
         given++)
        if (strcmp(given->flag->name, "name") == 0 &&
            !rename_contender(given->value, run, all, chosen, error))
            return false;
    return !baseline || has_old_name || choose_baseline(baseline, run, all, chosen, error);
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
                 relabel(arguments, &run, all, chosen, error) &&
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
    static const char *const selectors[] = {"solvers", "workloads", "name", "baseline", "title"};
    const char *out = flag_value(arguments, "out");
    for (size_t i = 0; !out && i < COUNT_OF(selectors); i++) {
        if (!flag_value(arguments, selectors[i])) continue;
        fail(error, "a selection is saved as a new run folder: name it with --out DIR");
        return EXIT_ERROR;
    }
    ReportOptions options = {.png = flag_value(arguments, "png"),
                             .slides = flag_value(arguments, "slides"),
                             .full = flag_value(arguments, "full")};
    if (options.slides && !require_gnuplot(error)) return EXIT_ERROR;
    if (out && !save_selection(arguments, out, error)) return EXIT_ERROR;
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
              {"name", "OLD=NEW", "with --out: give a contender another name; may be repeated"},
              {"baseline", "NAME", "with --out: what speedups are against"},
              {"title", "TEXT", "with --out: the title of the main chart"},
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
