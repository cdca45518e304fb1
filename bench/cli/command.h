/* Subcommands and their flags are tables, which the parser, the help and the man page all read. */
#ifndef CLI_COMMAND_H
#define CLI_COMMAND_H

#include "base/error.h"
#include "problem/input.h"

#include <stdbool.h>
#include <stddef.h>

enum { MOST_FLAGS = 24 };

typedef struct {
    const char *name;
    const char *value; /* its name in the help; NULL for a switch. NAME=... may be repeated */
    const char *help;

} Flag;

typedef struct Command Command;

typedef struct {
    const Flag *flag;
    const char *value; /* "" for a switch */
} Given;

typedef struct {
    const Command *command;
    char *const *typed; /* everything after the subcommand's name, NULL-ended */
    Given *given;
    size_t given_count;
    char **operands; /* NULL-ended */
    size_t operand_count;
    bool wants_help;
} Arguments;

struct Command {
    const char *name, *summary, *description;
    const char *usage[3], *examples[6]; /* each ends with a NULL */
    Flag flags[MOST_FLAGS];             /* ends with a NULL name */
    size_t least_operands, most_operands;
    bool (*starts_command)(const char *operand); /* optional: do the flags end at this first one? */
    RuleId rule;                                 /* that it follows unless --rule is given */
    ExitCode (*run)(const Arguments *arguments, Error *error);
};

extern const Command list_command, solve_command, score_command, gen_command, run_command,
    report_command, compare_command, check_command, grade_command, package_command, worst_command;

#endif
