#include "cli.h"
#include "report/report.h"

static ExitCode compare(const Arguments *arguments, Error *error) {
    double percent = 10;
    if (!decimal_flag(arguments, "threshold", 0, 1e6, &percent, error)) return EXIT_ERROR;
    return report_changes(arguments->operands[0], arguments->operands[1], percent / 100, error);
}

const Command compare_command = {
    .name = "compare",
    .summary = "find regressions between two runs",
    .description =
        "Prints the change in each scenario, and their geometric mean. Exits with 1 on a "
        "regression: more steps, a scenario that no longer finishes, or a slowdown beyond both "
        "the noise and the threshold.",
    .usage = {"OLD_DIR NEW_DIR [--threshold PERCENT]"},
    .examples = {"results/before results/latest", "old new --threshold 25"},
    .flags = {{"threshold", "PERCENT", "the least slowdown that counts (default 10)", false}},
    .least_operands = 2,
    .most_operands = 2,
    .run = compare,
};
