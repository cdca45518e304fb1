#include "help.h"

#include "base/label.h"
#include "base/memory.h"
#include "boggle.h"
#include "command.h"
#include "names.h"
#include "problem/input.h"
#include "problem/rule.h"

#include <stdbool.h>
#include <string.h>

static const Command *const commands[] = {&run_command,   &report_command,  &compare_command,
                                          &solve_command, &score_command,   &check_command,
                                          &grade_command, &package_command, &worst_command,
                                          &gen_command,   &list_command};

const Command *command_at(size_t index) {
    return index < COUNT_OF(commands) ? commands[index] : NULL;
}

static const char about[] =
    "Times and checks solvers of Algospot's BOGGLE: trace a word on a grid of letters by moves to "
    "any of the eight neighbours. A cell may be used again.";
static const char exit_codes[] =
    "0: done. 1: a finding (a wrong answer, a regression, a failed "
    "check). 2: bad usage, bad input or an I/O error. 130: interrupted.";
static const Flag environment[] = {
    {"CC, CFLAGS", NULL, "compile your C files; CXX and CXXFLAGS, those in C++"},
    {"COLUMNS", NULL, "the width of tables, in place of the terminal's"},
    {"NO_COLOR", NULL, "turns colour off"},
    {"TMPDIR", NULL, "where inputs and builds for child processes are kept"},
};

static Label vector_help(void) {
    Label help = label("forces a vector path:");
    for (size_t i = 0; boggle_vector_path_at(i, NULL); i++)
        help = label("%s%s %s", help.text, i ? "," : "", boggle_vector_path_at(i, NULL));
    return help;
}

enum { WIDTH = 79, TERM_WIDTH = 26 };

static void add_paragraph(Text *text, const char *paragraph) {
    text_add(text, "\n");
    text_add_paragraph(text, paragraph, WIDTH);
}

static void add_entry(Text *text, const char *term, const char *meaning, int term_width) {
    if ((int)strlen(term) + 4 > term_width)
        text_printf(text, "  %s\n%*s", term, term_width, "");
    else
        text_printf(text, "  %-*s", term_width - 2, term);
    text_add_wrapped(text, meaning, (size_t)(WIDTH - term_width),
                     label("%*s", term_width, "").text);
    text_add(text, "\n");
}

static Label flag_label(const Flag *flag) {
    return label("--%s%s%s", flag->name, flag->value ? " " : "", flag->value ? flag->value : "");
}

void add_overview(Text *text) {
    text_add(
        text,
        "Usage: boggle-bench COMMAND [FLAG...]\n       boggle-bench --help | --version | --man\n");
    add_paragraph(text, about);
    text_add(text, "\nCommands (each has its own --help):\n");
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        add_entry(text, commands[i]->name, commands[i]->summary, 12);
    text_add(text, "\nEnvironment:\n");
    add_entry(text, "BOGGLE_VECTOR", vector_help().text, 18);
    for (size_t i = 0; i < COUNT_OF(environment); i++)
        add_entry(text, environment[i].name, environment[i].help, 18);
    add_paragraph(text, label("Exit codes. %s", exit_codes).text);
}

static void add_names(Text *text, const char *kind, RuleId rule, NameAt name_at) {
    Text names = {0};
    text_printf(&names, "%s of the %s rule:", kind, rule_names[rule]);
    for (size_t i = 0; name_at(&rule, i); i++) text_printf(&names, " %s", name_at(&rule, i));
    text_add(text, "\n");
    text_add_wrapped(text, text_string(&names), WIDTH, "  ");
    text_free(&names);
}

static void add_registries(const Command *command, Text *text) {
    bool solvers = false, workloads = command == &gen_command, both_rules = false;
    for (const Flag *flag = command->flags; flag->name; flag++) {
        solvers |= strncmp(flag->name, "solver", 6) == 0;
        workloads |= strcmp(flag->name, "workloads") == 0;
        both_rules |= strcmp(flag->name, "rule") == 0;
    }
    for (RuleId rule = 0; rule < RULE_COUNT; rule++) {
        if (rule != command->rule && !both_rules) continue;
        if (solvers) add_names(text, "Solvers", rule, solver_name);
        if (workloads) add_names(text, "Workloads", rule, workload_name);
    }
    if (solvers || workloads) text_add(text, "\n");
}

void add_help(const Command *command, Text *text) {
    for (size_t i = 0; command->usage[i]; i++)
        text_printf(text, "%-6s boggle-bench %s %s\n", i ? "" : "Usage:", command->name,
                    command->usage[i]);
    add_paragraph(text, command->description);
    if (command->flags[0].name) text_add(text, "\nFlags:\n");
    for (const Flag *flag = command->flags; flag->name; flag++)
        add_entry(text, flag_label(flag).text, flag->help, TERM_WIDTH);
    if (command != &report_command) add_registries(command, text); /* its names are the run's */
    text_add(text, "\nExamples:\n");
    for (size_t i = 0; command->examples[i]; i++)
        text_printf(text, "  boggle-bench %s %s\n", command->name, command->examples[i]);
}

/* A request, then text with its hyphens and quotes kept as typed. Long lines are broken
 * at spaces. */
static void add_roff(Text *text, const char *request, const char *words) {
    enum { BREAK_FROM = 56 };
    bool is_argument = *request && request[strlen(request) - 1] == ' ';
    text_add(text, request);
    for (size_t start = text->size; *words; words++)
        if (*words == '-' || *words == '\'') {
            text_add(text, *words == '-' ? "\\-" : "\\(aq");
        } else if (*words == ' ' && !is_argument && words[1] != '.' &&
                   text->size - start > BREAK_FROM) {
            text_add(text, "\n");
            start = text->size;
        } else {
            text_append(text, words, 1);
        }
    text_add(text, "\n");
}

static void add_man_section(const Command *command, Text *text) {
    add_roff(text, ".SS ", command->name);
    for (size_t i = 0; command->usage[i]; i++)
        add_roff(text, i ? ".br\n.B " : ".B ",
                 label("boggle-bench %s %s", command->name, command->usage[i]).text);
    add_roff(text, ".PP\n", command->description);
    for (const Flag *flag = command->flags; flag->name; flag++) {
        add_roff(text, ".TP\n.B ", flag_label(flag).text);
        add_roff(text, "", flag->help);
    }
    text_add(text, ".PP\nExamples:\n.RS 2\n");
    for (size_t i = 0; command->examples[i]; i++)
        add_roff(text, i ? ".br\n" : "",
                 label("boggle-bench %s %s", command->name, command->examples[i]).text);
    text_add(text, ".RE\n");
}

void add_man_page(Text *text) {
    text_add(text,
             ".\\\" Made by `make man` from the tables in bench/cli.\n"
             ".TH BOGGLE-BENCH 1 2026-12-29 \"boggle-bench " BOGGLE_VERSION "\"\n.nh\n.ad l\n");
    add_roff(text, ".SH NAME\n", "boggle-bench - compare solvers of Algospot's BOGGLE problem");
    add_roff(text, ".SH SYNOPSIS\n.B ", "boggle-bench COMMAND [FLAG...]");
    add_roff(text, ".SH DESCRIPTION\n", about);
    text_add(text, ".SH COMMANDS\n");
    for (size_t i = 0; i < COUNT_OF(commands); i++) add_man_section(commands[i], text);
    text_add(text, ".SH ENVIRONMENT\n");
    add_roff(text, ".TP\n.B BOGGLE_VECTOR\n", vector_help().text);
    for (size_t i = 0; i < COUNT_OF(environment); i++) {
        add_roff(text, ".TP\n.B ", environment[i].name);
        add_roff(text, "", environment[i].help);
    }
    add_roff(text, ".SH EXIT STATUS\n", exit_codes);
}
