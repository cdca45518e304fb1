#include "arguments.h"
#include "base/error.h"
#include "command.h"
#include "report/report.h"
#include "values.h"

#include <stddef.h>

static ExitCode compare(const Arguments *arguments, Error *error) {
    double percent = 10;
    if (!decimal_flag(arguments, "threshold", 0, 1e6, &percent, error)) return EXIT_ERROR;
    CompareOptions options = {percent / 100, flag_value(arguments, "strict") != NULL};
    return report_changes(arguments->operands[0], arguments->operands[1], options, error);
}

const Command compare_command = {
    .name = "compare",
    .summary = "find regressions between two runs",
    .description =
        "Prints the change in each scenario, and in each contender over all of them. Exits with 1 "
        "on a regression: more steps, a scenario that no longer finishes, or a slowdown beyond "
        "both the noise and the threshold.",
    .usage = {"OLD_DIR NEW_DIR [--threshold PERCENT] [--strict]"},
    .examples = {"results/before results/latest", "old new --threshold 25 --strict"},
    .flags = {{"threshold", "PERCENT", "the least slowdown that counts (default 10)"},
              {"strict", NULL, "also fail on missing results or an interrupted run"}},
    .least_operands = 2,
    .most_operands = 2,
    .run = compare,
};
