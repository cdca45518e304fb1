/* Subcommands and their flags are tables, which the parser, the help and the man page all read. */
#ifndef CLI_H
#define CLI_H

#include "base/text.h"
#include "contenders/solver.h"
#include "workloads/workload.h"

enum { MOST_FLAGS = 24, MOST_LIST = 1000 };

typedef struct {
    const char *name;
    const char *value; /* its name in the help; NULL for a switch */
    const char *help;
    bool repeats;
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
    bool takes_command; /* flags end at the first operand */
    ExitCode (*run)(const Arguments *arguments, Error *error);
};

extern const Command list_command, solve_command, score_command, gen_command, run_command,
    report_command, compare_command, check_command, grade_command, package_command, worst_command;
const Command *command_at(size_t index); /* NULL past the last */

/* ---- arguments.c. The caller frees them, parsed or not. ---- */

bool parse_arguments(const Command *command, char *const *typed, Arguments *arguments,
                     Error *error);
void arguments_free(Arguments *arguments);
const char *flag_value(const Arguments *arguments, const char *name); /* NULL if not given */

/* The next name of a comma-separated list; `*at` becomes NULL after the last. */
Label take_name(const char **at);

/* ---- values.c. Each leaves its result alone if the flag was not given. ---- */

typedef struct {
    size_t count;
    Shape items[MOST_LIST]; /* a number is in `length`, a size in `rows` and `cols` */
} List;

bool whole_flag(const Arguments *arguments, const char *name, uint64_t least, uint64_t most,
                uint64_t *value, Error *error);
bool decimal_flag(const Arguments *arguments, const char *name, double least, double most,
                  double *value, Error *error);
bool cell_flag(const Arguments *arguments, const char *name, boggle_cell *cell, Error *error);
/* The list comes out in ascending order. `most_items` is 1 for a flag that takes no list. */
bool numbers_flag(const Arguments *arguments, const char *name, size_t most, List *list,
                  Error *error);
bool sizes_flag(const Arguments *arguments, const char *name, int most_side, size_t most_items,
                List *list, Error *error);
/* --size and --length, where each takes one value. The count is 1. */
bool shape_flags(const Arguments *arguments, int most_side, size_t most_length, Shape *shape,
                 Error *error);

static inline bool seed_flag(const Arguments *arguments, uint64_t *seed, Error *error) {
    *seed = 1;
    return whole_flag(arguments, "seed", 0, UINT64_MAX, seed, error);
}

static inline bool memory_flag(const Arguments *arguments, uint64_t *mib, Error *error) {
    *mib = 1024;
    return whole_flag(arguments, "memory", 1, 1 << 24, mib, error);
}

/* ---- names.c. Each suggests the nearest name when it fails. ---- */

typedef const char *(*NameAt)(const void *context, size_t index); /* NULL past the last */
bool find_name(const char *kind, const char *name, NameAt name_at, const void *context,
               size_t *index, Error *error);
const char *listed_name(const void *names, size_t index); /* a NameAt for a NULL-ended array */
const char *solver_name(const void *rule, size_t index);  /* and two for a RuleId */
const char *workload_name(const void *rule, size_t index);
const boggle_solver *solver_named(const char *name, Error *error);
bool solver_under(RuleId rule, const char *name, Solver *solver, Error *error);
const Workload *workload_named(RuleId rule, const char *name, Error *error);
bool rule_flag(const Arguments *arguments, RuleId *rule, Error *error);

#define RULE_FLAG                                                                                  \
    { "rule", "reuse|tabletop", "tabletop: each cell once, and Q spells QU (default reuse)", false }
#define WORDS_FLAG                                                                                 \
    {                                                                                              \
        "words", "FILE",                                                                           \
            "the word list of the workloads that use one (default: the system's, or else made-up " \
            "words)",                                                                              \
            false                                                                                  \
    }

/* ---- help.c ---- */

void add_overview(Text *text);
void add_help(const Command *command, Text *text);
void add_man_page(Text *text);

#endif
