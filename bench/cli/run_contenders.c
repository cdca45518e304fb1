#include "run_contenders.h"

#include "arguments.h"
#include "base/files.h"
#include "base/label.h"
#include "base/memory.h"
#include "base/terminal.h"
#include "command.h"
#include "contenders/build.h"
#include "contenders/contender.h"
#include "contenders/contender_file.h"
#include "contenders/user_file.h"
#include "measure/plan.h"
#include "names.h"
#include "problem/rule.h"
#include "problem/solver.h"
#include "values.h"

#include <stdint.h>
#include <string.h>
#include <unistd.h>

enum { MOST_CONTENDERS = 32 };

static bool is_flag(const Given *given, const char *name) {
    return strcmp(given->flag->name, name) == 0;
}

/* Splits NAME=REST, of which neither is empty. Returns the rest, or NULL. */
static const char *split_value(const Given *given, Path *name, Error *error) {
    const char *equals = strchr(given->value + 1, '=');
    if (equals && equals[1]) {
        *name = path_of("%.*s", (int)(equals - given->value), given->value);
        return equals + 1;
    }
    fail(error, "--%s: found \"%s\", expected %s", given->flag->name, given->value,
         given->flag->value);
    return NULL;
}

static bool add(Plan *plan, const char *name, Contender contender, Error *error) {
    plan_add_contender(plan, name, contender);
    return plan->contender_count <= MOST_CONTENDERS ||
           fail(error, "a run takes at most %d contenders", MOST_CONTENDERS);
}

static bool add_other_build(Plan *plan, const Given *given, size_t ours, Error *error) {
    Path build;
    const char *program = split_value(given, &build, error), *newer = plan->contenders[ours].name;
    if (!program) return false;
    Path path =
        path_of("%s%s", strchr(program, '/') || access(program, X_OK) != 0 ? "" : "./", program);
    Contender other;
    bool is_there = false;
    bool sound = contender_of_build(&other, plan->rule, path.text, plan->contenders[ours].solver,
                                    &is_there, error);
    if (sound && !is_there) note("the build %s has no solver %s", build.text, other.solver);
    if (!sound || !is_there) {
        contender_free(&other);
        return sound;
    }
    other.newer = copy_string(newer);
    return add(plan, path_of("%s@%s", newer, build.text).text, other, error);
}

static bool add_solver(const Arguments *arguments, Plan *plan, const Solver *solver, Error *error) {
    size_t ours = plan->contender_count;
    bool added = add(plan, solver->name, contender_of_solver(solver), error);
    for (size_t i = 0; added && i < arguments->given_count; i++)
        if (is_flag(&arguments->given[i], "build"))
            added = add_other_build(plan, &arguments->given[i], ours, error);
    return added;
}

static bool add_solvers(const Arguments *arguments, Plan *plan, Error *error) {
    const char *names = flag_value(arguments, "solvers");
    size_t files = arguments->operand_count;
    size_t programs = 0;
    for (size_t i = 0; i < arguments->given_count; i++)
        programs += is_flag(&arguments->given[i], "program");
    if (!names && files + programs > 1) names = "none";
    if (!names && files == 1) names = rules[plan->rule]->lesson.improved;
    if (names && strcmp(names, "none") == 0)
        return !flag_value(arguments, "build") ||
               fail(error, "--build pairs built-in solvers, and none is chosen");
    Solver solver;
    for (size_t i = 0; !names && solver_at(plan->rule, i, &solver); i++)
        if (!add_solver(arguments, plan, &solver, error)) return false;
    while (names)
        if (!solver_under(plan->rule, take_name(&names).text, &solver, error) ||
            !add_solver(arguments, plan, &solver, error))
            return false;
    return true;
}

static size_t size_without_ending(const char *name) {
    const char *dot = strrchr(name, '.');
    return dot > name ? (size_t)(dot - name) : strlen(name);
}

/* Its name without the ending. Namesakes keep their folders too, from the first that differs. */
static Path name_for_file(const char *path, char *const *paths) {
    const char *name = name_in_path(path), *start = name;
    size_t size = size_without_ending(name);
    for (; *paths; paths++) {
        const char *other = name_in_path(*paths);
        if (size_without_ending(other) != size || strncmp(other, name, size) != 0) continue;
        for (size_t i = 0, folder = 0; path + i < start; i++) {
            if (path[i] != (*paths)[i]) start = path + folder;
            if (path[i] == '/') folder = i + 1;
        }
    }
    return path_of("%.*s", (int)(name + size - start), start);
}

/* [NAME=]FILE. A file that exists wins over an equals sign in its name. */
static bool add_file(const Arguments *arguments, Plan *plan, const char *operand, Error *error) {
    const char *equals = *operand && access(operand, F_OK) != 0 ? strchr(operand + 1, '=') : NULL;
    const char *path = equals ? equals + 1 : operand;
    Contender contender;
    uint64_t mib = 0;
    if (!memory_flag(arguments, &mib, error)) return false;
    bool built = contender_of_file(&contender, plan->rule, path, error);
    show_build(&contender.build, !built);
    if (!built) {
        contender_free(&contender);
        return false;
    }
    build_set_command(&contender.build, (double)mib);
    Path name = equals ? path_of("%.*s", (int)(equals - operand), operand)
                       : name_for_file(path, arguments->operands);
    return add(plan, name.text, contender, error);
}

static bool add_program(Plan *plan, const Given *given, Error *error) {
    Path name;
    const char *shell = split_value(given, &name, error);
    return shell && add(plan, name.text, contender_of_command(shell), error);
}

static const char *contender_name(const void *context, size_t index) {
    const Plan *plan = context;
    return index < plan->contender_count ? plan->contenders[index].name : NULL;
}

static bool choose_baseline(const Arguments *arguments, Plan *plan, Error *error) {
    const char *chosen = flag_value(arguments, "baseline");
    size_t index = 0;
    bool known = find_name("baseline", chosen ? chosen : rules[plan->rule]->lesson.improved,
                           contender_name, plan, &index, error);
    if (chosen && !known) return false;
    if (!chosen && !(known && plan->contenders[index].solver)) index = 0;
    plan->baseline = plan->contenders[index].name;
    return true;
}

bool choose_contenders(const Arguments *arguments, Plan *plan, Error *error) {
    if (!add_solvers(arguments, plan, error)) return false;
    for (char **operand = arguments->operands; *operand; operand++)
        if (!add_file(arguments, plan, *operand, error)) return false;
    for (size_t i = 0; i < arguments->given_count; i++)
        if (is_flag(&arguments->given[i], "program") &&
            !add_program(plan, &arguments->given[i], error))
            return false;
    if (plan->contender_count == 0)
        return fail(error, "--solvers none leaves nothing to time: name a file or a --program");
    if (!rules[plan->rule]->has_judge && plan_has_programs(plan))
        return fail(error, "a whole program is timed under the reuse rule only; for this rule, "
                           "give a file that defines has_word and no main");
    return choose_baseline(arguments, plan, error);
}
