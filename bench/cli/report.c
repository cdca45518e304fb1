#include "report/report.h"
#include "cli.h"

/* Rebuilding is done, whatever the run found. */
static ExitCode report(const Arguments *arguments, Error *error) {
    ExitCode code = report_run(arguments->operands[0], flag_value(arguments, "png"), error);
    return code == EXIT_FINDING ? EXIT_DONE : code;
}

const Command report_command = {
    .name = "report",
    .summary = "rebuild a run's tables, charts and pages",
    .description =
        "Rebuilds every derived file of a run folder from its meta.csv and samples.csv, and "
        "prints the table. It also works on a run that was cut short. Charts need gnuplot.",
    .usage = {"DIR [--png]"},
    .examples = {"results/latest", "results/latest --png"},
    .flags = {{"png", NULL, "draw each chart as PNG too", false}},
    .least_operands = 1,
    .most_operands = 1,
    .run = report,
};
