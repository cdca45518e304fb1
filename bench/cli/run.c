#include "base/memory.h"
#include "base/terminal.h"
#include "cli.h"
#include "measure/plan.h"
#include "process/cores.h"
#include "report/report.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_SCENARIOS = 4000, MOST_CONTENDERS = 32 };

/* The next name of a comma-separated list; `*at` becomes NULL after the last. */
static Label take_name(const char **at) {
    size_t length = strcspn(*at, ",");
    Label name = label("%.*s", (int)length, *at);
    *at = (*at)[length] ? *at + length + 1 : NULL;
    return name;
}

static bool add_program(Plan *plan, const char *value, Error *error) {
    const char *equals = strchr(value + 1, '='); /* the name is never empty */
    if (!equals || !equals[1])
        return fail(error, "--program: found \"%s\", expected NAME=COMMAND", value);
    char *name = format_string("%.*s", (int)(equals - value), value);
    bool is_free = !boggle_solver_find(name) ||
                   fail(error, "--program: %s is a built-in solver; choose another name", name);
    if (is_free) plan_add_contender(plan, name, NULL, equals + 1);
    free(name);
    return is_free;
}

static const char *contender_name(const void *context, size_t index) {
    const Plan *plan = context;
    return index < plan->contender_count ? plan->contenders[index].name : NULL;
}

static bool choose_contenders(const Arguments *arguments, Plan *plan, Error *error) {
    const char *names = flag_value(arguments, "solvers"),
               *baseline = flag_value(arguments, "baseline");
    const boggle_solver *solver = NULL;
    for (size_t i = 0; !names && (solver = boggle_solver_at(i)); i++)
        plan_add_contender(plan, solver->name, solver, NULL);
    while (names && plan->contender_count <= MOST_CONTENDERS) {
        if (!(solver = solver_named(take_name(&names).text, error))) return false;
        plan_add_contender(plan, solver->name, solver, NULL);
    }
    for (size_t i = 0; i < arguments->given_count; i++)
        if (strcmp(arguments->given[i].flag->name, "program") == 0 &&
            !add_program(plan, arguments->given[i].value, error))
            return false;
    if (plan->contender_count > MOST_CONTENDERS)
        return fail(error, "a run takes at most %d solvers and programs", MOST_CONTENDERS);
    size_t index = 0;
    if (!find_name("baseline", baseline ? baseline : "dp", contender_name, plan, &index, error)) {
        if (baseline) return false;
        index = 0;
    }
    plan->baseline = plan->contenders[index].name;
    return true;
}

static bool choose_workloads(const Arguments *arguments, const Workload **workloads, size_t *count,
                             Error *error) {
    const char *names = flag_value(arguments, "workloads");
    for (; !names && workload_at(*count); ++*count) workloads[*count] = workload_at(*count);
    for (; names && *count < MOST_LIST; ++*count)
        if (!(workloads[*count] = workload_named(take_name(&names).text, error))) return false;
    return true;
}

static bool load_dictionary(const Arguments *arguments, const Workload **workloads, size_t count,
                            Plan *plan, Error *error) {
    const char *file = flag_value(arguments, "words");
    for (size_t i = 0; i < count; i++)
        if (workloads[i]->needs_dictionary) return dictionary_load(&plan->dictionary, file, error);
    return !file || fail(error, "--words is for the dictionary workload, which is not in this run");
}

static bool add_product(const Arguments *arguments, const Workload **workloads, size_t count,
                        Plan *plan, Error *error) {
    List sizes = {1, {{JUDGE_SIDE, JUDGE_SIDE, 0, 0}}}, lengths = {1, {{0, 0, JUDGE_LENGTH, 0}}};
    List counts = {1, {{0, 0, 0, 0}}};
    if (!sizes_flag(arguments, "size", BOGGLE_MAX_SIDE, MOST_LIST, &sizes, error) ||
        !numbers_flag(arguments, "length", BOGGLE_MAX_LENGTH, &lengths, error) ||
        !numbers_flag(arguments, "count", MOST_WORDS, &counts, error))
        return false;
    uint64_t scenarios = (uint64_t)count * sizes.count * lengths.count * counts.count;
    if (scenarios > MOST_SCENARIOS)
        return fail(error, "that is %s, and a run takes at most %d",
                    plural((double)scenarios, "scenario").text, MOST_SCENARIOS);
    for (size_t i = 0; i < scenarios; i++) { /* the length changes fastest, the workload slowest */
        size_t by_count = i / lengths.count, by_size = by_count / counts.count;
        Shape shape = sizes.items[by_size % sizes.count];
        shape.length = lengths.items[i % lengths.count].length;
        shape.count = counts.items[by_count % counts.count].length;
        plan_add_scenario(plan, workloads[by_size / sizes.count], shape);
    }
    return plan->scenario_count > 0 || fail(error, "nothing is left to run");
}

static bool choose_scenarios(const Arguments *arguments, Plan *plan, Error *error) {
    static const char *const selectors[] = {"workloads", "size", "length", "count"};
    const char *selector = NULL, *input = flag_value(arguments, "input");
    for (size_t i = 0; i < COUNT_OF(selectors); i++)
        if (flag_value(arguments, selectors[i])) selector = selectors[i];
    if (input && (selector || flag_value(arguments, "words")))
        return fail(error, "--%s does not go with --input, which takes the generators' place",
                    selector ? selector : "words");
    if (input) return plan_add_input(plan, input, error);

    const Workload *workloads[MOST_LIST];
    size_t count = 0;
    if (!choose_workloads(arguments, workloads, &count, error) ||
        !load_dictionary(arguments, workloads, count, plan, error))
        return false;
    if (selector || (flag_value(arguments, "solvers") && !plan_has_programs(plan)))
        return add_product(arguments, workloads, count, plan, error);
    plan_add_suite(plan);
    return true;
}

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
    plan->command = text_string(&command);
    plan->reproduction = text_string(&reproduction);
}

static bool make_plan(const Arguments *arguments, Plan *plan, Error *error) {
    uint64_t rounds = 12, mib = 0;
    plan->limits = (Limits){.seconds = 3, .core = core_to_pin()};
    if (!whole_flag(arguments, "rounds", 1, 1000, &rounds, error) ||
        !memory_flag(arguments, &mib, error) ||
        !decimal_flag(arguments, "timeout", 0.001, 86400, &plan->limits.seconds, error) ||
        !seed_flag(arguments, &plan->seed, error))
        return false;
    plan->rounds = (size_t)rounds;
    plan->rounds_may_shrink = !flag_value(arguments, "rounds");
    plan->limits.memory_kib = 1024 * (double)mib;
    record_command(arguments, plan);
    return choose_contenders(arguments, plan, error) && choose_scenarios(arguments, plan, error);
}

static ExitCode run(const Arguments *arguments, Error *error) {
    Plan plan = {0};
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
    .summary = "time solvers and programs, and write a report",
    .description =
        "Times each solver on each workload and size, checks every answer, and writes a run "
        "folder. With no selection it runs the standard suite; with one, every combination "
        "of what is named. A LIST is 4,8,16 or 2..10.",
    .usage = {"[FLAG...]"},
    .examples = {"--solvers naive,dp --workloads all-a --length 2..10",
                 "--workloads snake,walled --size 16,64,256 --length 100",
                 "--program mine=./a.out --program 'other=python3 other.py'"},
    .flags =
        {
            {"solvers", "A,B",
             "default all; a name given twice is timed twice, as a check of the noise", false},
            {"workloads", "X,Y", "default all", false},
            {"input", "FILE", "time this file, in the judge's format, in place of the workloads",
             false},
            {"words", "FILE", "the word list for dictionary (default: the system's)", false},
            {"size", "LIST", "boards, such as 5 or 4x6 (default 5x5)", false},
            {"length", "LIST", "letters in a word (default 10)", false},
            {"count", "LIST", "words on a board (default 10, or 1 where the workload has only one)",
             false},
            {"rounds", "N", "default 12, and fewer for slow scenarios", false},
            {"timeout", "SECONDS", "for one pass over a scenario's input (default 3)", false},
            {"memory", "MIB", "for one solver or program (default 1024)", false},
            {"seed", "S", "for the inputs and the order of each round (default 1)", false},
            {"baseline", "NAME", "what speedups are against (default dp, or else the first named)",
             false},
            {"program", "NAME=COMMAND",
             "also time a shell command that reads the judge's format; may be repeated", true},
            {"full", NULL, "print every table, and not only the first screen", false},
            {"out", "DIR", "a new or empty folder (default: a dated one under results/)", false},
        },
    .run = run,
};
