#include "base/terminal.h"
#include "cli.h"
#include "judge/judge.h"

static ExitCode check(const Arguments *arguments, Error *error) {
    Limits limits = {.seconds = JUDGE_SECONDS, .core = ANY_CORE};
    uint64_t seed = 0, mib = 0;
    if (!decimal_flag(arguments, "timeout", 0.001, 86400, &limits.seconds, error) ||
        !seed_flag(arguments, &seed, error) || !memory_flag(arguments, &mib, error))
        return EXIT_ERROR;
    limits.memory_kib = 1024 * (double)mib;
    Check *result = check_program(arguments->operands, limits, seed, error);
    ExitCode code = result ? print_check(result, flag_value(arguments, "out"), error) : EXIT_ERROR;
    if (result) check_free(result);
    return interrupted() ? EXIT_INTERRUPTED : code;
}

const Command check_command = {
    .name = "check",
    .summary = "find the input that breaks your own solution",
    .description =
        "Feeds a program inputs within the judge's limits and prints one verdict: accepted, "
        "wrong answer, time limit, crash or bad output. A failure is shrunk and shown. This "
        "is no sandbox: the program runs with all your rights.",
    .usage = {"[FLAG...] -- COMMAND [ARG...]"},
    .examples = {"-- ./a.out", "--out failure -- python3 solution.py"},
    .flags =
        {
            {"timeout", "SECONDS", "for one input (default 10, as on the judge)", false},
            {"memory", "MIB", "stop the program beyond this (default 1024)", false},
            {"seed", "S", "default 1", false},
            {"out", "DIR", "save a failure there as failing.in, expected.out and reproduce.sh",
             false},
        },
    .least_operands = 1,
    .most_operands = SIZE_MAX,
    .takes_command = true,
    .run = check,
};
