#include "search/worst.h"
#include "arguments.h"
#include "base/error.h"
#include "base/files.h"
#include "base/label.h"
#include "base/terminal.h"
#include "base/text.h"
#include "command.h"
#include "contenders/build.h"
#include "contenders/build_copy.h"
#include "contenders/user_file.h"
#include "names.h"
#include "problem/input.h"
#include "problem/judge_limits.h"
#include "problem/solver.h"
#include "process/ending.h"
#include "search/anneal.h"
#include "search/target.h"
#include "values.h"

#include <stdbool.h>
#include <stddef.h>

static bool open_target(const Arguments *arguments, RuleId rule, Target *target, Build *build,
                        Error *error) {
    const char *name = flag_value(arguments, "solver"), *file = arguments->operands[0];
    Solver solver;
    if (!name == !file) return fail(error, "worst needs --solver NAME or a FILE, and not both");
    if (file) {
        bool built = target_of_file(target, rule, file, build, error);
        show_build(build, !built);
        return built;
    }
    *target = (Target){.name = label("%s", name), .rule = rule};
    return solver_under(rule, name, &solver, error);
}

static ExitCode print_worst(const Target *target, Shape shape, const Worst *found, Error *error) {
    Input input = candidate_input(&found->candidate, shape, target->rule);
    Text text = {0};
    input_print(&input, &text);
    input_free(&input);
    if (found->kind == WORST_COUNTED)
        note("%s takes %s %s on this input", target->name.text,
             count_label(found->candidate.steps).text, target_unit(target));
    else if (found->kind == WORST_UNFINISHED)
        note("%s had not finished this input after %.1f s", target->name.text, found->seconds);
    else
        note("%s crashes on this input: %s", target->name.text, ending_label(found->crash).text);
    return finish_output(&text, found->kind == WORST_CRASHED ? EXIT_FINDING : EXIT_DONE, error);
}

static ExitCode worst(const Arguments *arguments, Error *error) {
    WorstOptions options = {.shape = {0, 0, JUDGE_LENGTH, 1},
                            .seconds = 5,
                            .uses_traps = !flag_value(arguments, "no-traps")};
    RuleId rule = RULE_REUSE;
    if (!rule_flag(arguments, &rule, error) ||
        !shape_flags(arguments, rule, WORST_MAX_SIDE, WORST_MAX_LENGTH, &options.shape, error) ||
        !decimal_flag(arguments, "seconds", 0.01, 86400, &options.seconds, error) ||
        !seed_flag(arguments, &options.seed, error))
        return EXIT_ERROR;
    Target target = {0};
    Build build = {0};
    Worst found;
    bool searched = open_target(arguments, rule, &target, &build, error) &&
                    find_worst(&target, &options, build.folder, &found, error);
    build_close(&build);
    ExitCode code = searched ? print_worst(&target, options.shape, &found, error) : EXIT_ERROR;
    return interrupted() ? EXIT_INTERRUPTED : code;
}

const Command worst_command = {
    .name = "worst",
    .summary = "search for the input that costs a solver most",
    .description =
        "Searches boards and words, from known traps and random starts, for the one that costs a "
        "solver the most steps, or a C or C++ file the most basic blocks. It prints that input in "
        "the judge's format, ready for run --input. FILE is a whole program, or one that run "
        "times in process.",
    .usage = {"--solver NAME [FLAG...]", "FILE [FLAG...]"},
    .examples = {"--solver pruned > hard.in", "mine.c --seconds 20",
                 "--solver naive --size 4x6 --length 7 --seconds 1"},
    .flags = {{"solver", "NAME", "the solver to attack"},
              RULE_FLAG,
              {"size", "RxC", "the board, up to 64x64 (default 5x5; tabletop 4x4)"},
              {"length", "L", "letters in the word, up to 256 (default 10)"},
              {"seconds", "N", "how long to search (default 5)"},
              {"seed", "S", "default 1"},
              {"no-traps", NULL, "start from random boards only"}},
    .most_operands = 1,
    .run = worst,
};
