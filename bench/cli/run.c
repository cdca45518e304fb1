#include "arguments.h"
#include "base/error.h"
#include "base/terminal.h"
#include "base/text.h"
#include "command.h"
#include "contenders/contender.h"
#include "measure/machine.h"
#include "measure/plan.h"
#include "measure/schedule.h"
#include "names.h"
#include "process/process.h"
#include "report/report.h"
#include "run_contenders.h"
#include "run_quiz.h"
#include "run_scenarios.h"
#include "values.h"

#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

static void record_command(const Arguments *arguments, Plan *plan) {
    Text command = {0}, reproduction = {0};
    text_add(&command, "boggle-bench run");
    text_add(&reproduction, "boggle-bench run");
    for (char *const *word = arguments->typed; *word; word++) text_add_shell_word(&command, *word);
    for (const Given *given = arguments->given; given < arguments->given + arguments->given_count;
         given++) {
        if (strcmp(given->flag->name, "out") == 0) continue;
        text_printf(&reproduction, " --%s", given->flag->name);
        if (given->flag->value) text_add_shell_word(&reproduction, given->value);
    }
    char **dashed = arguments->operands;
    while (*dashed && **dashed != '-') dashed++;
    if (*dashed) text_add(&reproduction, " --");
    for (char **operand = arguments->operands; *operand; operand++)
        text_add_shell_word(&reproduction, *operand);
    plan->command = text_string(&command);
    plan->reproduction = text_string(&reproduction);
}

static bool has_pair(const Plan *plan) {
    size_t programs = 0;
    for (size_t i = 0; i < plan->contender_count; i++)
        programs += is_whole_program(&plan->contenders[i]);
    return programs > 1 || plan->contender_count - programs > 1;
}

static bool choose_question(const Arguments *arguments, Plan *plan, Error *error) {
    plan->precision = plan->fail_slower = NAN;
    if (!decimal_flag(arguments, "precision", 0.01, 100, &plan->precision, error) ||
        !decimal_flag(arguments, "fail-slower", 0, 1e6, &plan->fail_slower, error))
        return false;
    bool has_precision = !isnan(plan->precision), has_gate = !isnan(plan->fail_slower);
    if ((has_precision || has_gate) && !has_pair(plan))
        return fail(error, "--%s needs a pair: two contenders that are timed in the same way",
                    has_gate ? "fail-slower" : "precision");
    if (has_gate && plan->rounds == 1 && !has_precision)
        return fail(error, "--fail-slower needs more than one round to find a small change");
    plan->rounds_may_grow = has_precision || (has_gate && plan->rounds_may_shrink);
    plan->is_paired =
        has_pair(plan) && (has_precision || has_gate || arguments->operand_count > 0 ||
                           flag_value(arguments, "program") || flag_value(arguments, "build"));
    return true;
}

static bool make_plan(const Arguments *arguments, Plan *plan, Error *error) {
    uint64_t rounds = 12, mib = 0;
    plan->limits.seconds = 3;
    if (!rule_flag(arguments, &plan->rule, error) ||
        !whole_flag(arguments, "rounds", 1, MOST_ROUNDS, &rounds, error) ||
        !memory_flag(arguments, &mib, error) ||
        !decimal_flag(arguments, "timeout", 0.001, 86400, &plan->limits.seconds, error) ||
        !seed_flag(arguments, &plan->seed, error))
        return false;
    plan->rounds = (size_t)rounds;
    plan->rounds_may_shrink = !flag_value(arguments, "rounds");
    plan->limits.memory_kib = 1024 * (double)mib;
    record_command(arguments, plan);
    if (!choose_contenders(arguments, plan, error) || !choose_scenarios(arguments, plan, error))
        return false;
    choose_quiz(plan);
    return choose_question(arguments, plan, error);
}

static ExitCode run(const Arguments *arguments, Error *error) {
    Plan plan = {.machine = real_machine()};
    char *folder = NULL;
    bool measured = make_plan(arguments, &plan, error) &&
                    plan_carry_out(&plan, flag_value(arguments, "out"), &folder, error);
    plan_free(&plan);
    bool stopped = acknowledge_interrupt();
    ExitCode code = EXIT_ERROR;
    if (folder && (measured || stopped))
        code = report_folder(folder, (ReportOptions){.full = flag_value(arguments, "full")}, error);
    else if (folder)
        note("what was measured is kept: see `boggle-bench report %s`", folder);
    free(folder);
    return stopped || interrupted() ? EXIT_INTERRUPTED : code;
}

const Command run_command = {
    .name = "run",
    .summary = "time solvers and your own code, and write a report",
    .description =
        "Times each contender on each workload and size, checks every answer, and writes a run "
        "folder. With no selection it runs the standard suite; with one, every combination of what "
        "is named. A LIST is 4,8,16 or 2..10. A FILE in C or C++ that defines bool has_word(const "
        "char *cells, int rows, int cols, const char *word), or the textbook's hasWord on a global "
        "5x5 board, is timed in process, and a program "
        "that reads the judge's format as a whole. Files run with all your rights.",
    .usage = {"[FLAG...] [[NAME=]FILE...]"},
    .examples = {"--solvers naive,dp --workloads all-a --length 2..10", "mine.c",
                 "old.c new.c --workloads planted --precision 0.5", "--rule tabletop"},
    .flags =
        {RULE_FLAG,
         {"solvers", "A,B|none",
          "the default is all; with one file, dp; with several files or programs, none. A name "
          "given twice "
          "is timed twice, as a check of the noise"},
         {"program", "NAME=COMMAND",
          "also time a shell command that reads the judge's format; may be repeated"},
         {"build", "NAME=PATH",
          "also time each solver from that boggle-bench program, as SOLVER@NAME; may be "
          "repeated"},
         {"workloads", "X,Y", "the default is the usual ones, and each contender's worst trap"},
         {"size", "LIST", "boards, such as 5 or 4x6 (default 5x5; tabletop 4x4)"},
         {"length", "LIST", "letters in a word (default 10; for dice and near-best, any)"},
         {"count", "LIST",
          "words on a board (default 10, or 1 where the workload has only one; for dice and "
          "near-best, the whole list)"},
         WORDS_FLAG,
         {"input", "FILE", "time this file, in the judge's format, in place of the workloads"},
         {"rounds", "N", "default 12, and fewer for slow scenarios"},
         {"precision", "PERCENT",
          "add rounds until each pair's interval is this tight, up to 1000 rounds or 4 s for a "
          "contender in a scenario"},
         {"fail-slower", "PERCENT",
          "exit with 1 if the new one of a pair is slower by more than this, beyond doubt"},
         {"baseline", "NAME",
          "what speedups are against (default dp, or trie, or else the first named)"},
         {"timeout", "SECONDS", "for one board with its words, or for all of --input (default 3)"},
         {"memory", "MIB",
          "for one contender (default 1024); without Linux, a solver in process is not limited"},
         {"seed", "S", "for the inputs and the order of each round (default 1)"},
         {"full", NULL, "print every table, and not only the first screen"},
         {"out", "DIR", "a new or empty folder (default: a dated one under results/)"}},
    .most_operands = SIZE_MAX,
    .run = run,
};
