#include "search/worst.h"
#include "cli.h"

static bool choose_solver(const Arguments *arguments, const boggle_solver **solver, Error *error) {
    const char *name = flag_value(arguments, "solver");
    if (!name) return fail(error, "worst needs --solver NAME");
    if (!(*solver = solver_named(name, error))) return false;
    return boggle_solver_counting(*solver) || fail(error, "%s does not count its steps", name);
}

static ExitCode worst(const Arguments *arguments, Error *error) {
    const boggle_solver *solver = NULL;
    Shape shape;
    double seconds = 5;
    uint64_t seed = 0;
    if (!choose_solver(arguments, &solver, error) ||
        !shape_flags(arguments, WORST_MAX_SIDE, WORST_MAX_LENGTH, &shape, error) ||
        !decimal_flag(arguments, "seconds", 0.01, 86400, &seconds, error) ||
        !seed_flag(arguments, &seed, error))
        return EXIT_ERROR;
    boggle_error refusal;
    if (!boggle_solver_takes(solver, shape.rows, shape.cols, shape.length, SIZE_MAX, &refusal))
        return fail(error, "%s", refusal.cause), EXIT_ERROR;
    return find_worst(solver, shape, seconds, seed, error);
}

const Command worst_command = {
    .name = "worst",
    .summary = "search for the input that costs a solver most",
    .description =
        "Searches boards and words from random starts for the one that costs the solver the "
        "most steps, and prints it in the judge's format, ready for run --input.",
    .usage = {"--solver NAME [FLAG...]"},
    .examples = {"--solver pruned > hard.in", "--solver naive --size 4x6 --length 7 --seconds 1"},
    .flags =
        {
            {"solver", "NAME", "the solver to attack", false},
            {"size", "RxC", "the board, up to 64x64 (default 5x5)", false},
            {"length", "L", "letters in the word, up to 256 (default 10)", false},
            {"seconds", "N", "how long to search (default 5)", false},
            {"seed", "S", "default 1", false},
        },
    .run = worst,
};
