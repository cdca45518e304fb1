#include "report/report.h"
#include "command.h"

/* Rebuilding is done, whatever the run found. */
static ExitCode report(const Arguments *arguments, Error *error) {
    ReportOptions options = {.png = flag_value(arguments, "png"),
                             .full = flag_value(arguments, "full")};
    ExitCode code = report_folder(arguments->operands[0], options, error);
    return code == EXIT_FINDING ? EXIT_DONE : code;
}

const Command report_command = {
    .name = "report",
    .summary = "rebuild a run's tables, charts and pages",
    .description =
        "Rebuilds every derived file of a run folder from its meta.csv and samples.csv, and "
        "prints the results. It also works on a run that was cut short. Charts need gnuplot 5.4 or "
        "later.",
    .usage = {"DIR [--png] [--full]"},
    .examples = {"results/latest", "results/latest --png"},
    .flags = {{"png", NULL, "draw each chart as PNG too", false},
              {"full", NULL, "print every table, not only the first screen", false}},
    .least_operands = 1,
    .most_operands = 1,
    .run = report,
};
