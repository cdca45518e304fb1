/* Looking things up by name, with a suggestion for a slip of the keys. */
#include "names.h"

#include "base/label.h"
#include "base/text.h"
#include "boggle.h"
#include "problem/rule.h"

#include <ctype.h>
#include <string.h>

static size_t smaller(size_t a, size_t b) {
    return a < b ? a : b;
}

/* Insertions, deletions, substitutions and swaps of neighbours; letter case is free. */
static size_t edit_distance(const char *typed, const char *name) {
    enum { LONGEST = 32 };
    size_t rows = strnlen(typed, LONGEST), cols = strnlen(name, LONGEST);
    size_t cost[LONGEST + 1][LONGEST + 1]; /* between the first i and the first j letters */
    for (size_t i = 0; i <= rows; i++) cost[i][0] = i;
    for (size_t j = 0; j <= cols; j++) cost[0][j] = j;
    for (size_t i = 1; i <= rows; i++)
        for (size_t j = 1; j <= cols; j++) {
            bool differ = tolower((unsigned char)typed[i - 1]) != name[j - 1];
            size_t substitution = cost[i - 1][j - 1] + (differ ? 1 : 0);
            size_t deletion = cost[i - 1][j] + 1;
            size_t insertion = cost[i][j - 1] + 1;
            cost[i][j] = smaller(substitution, smaller(deletion, insertion));
            if (i > 1 && j > 1 && typed[i - 1] == name[j - 2] && typed[i - 2] == name[j - 1])
                cost[i][j] = smaller(cost[i][j], cost[i - 2][j - 2] + 1);
        }
    return cost[rows][cols];
}

bool find_name(const char *kind, const char *name, NameAt name_at, const void *context,
               size_t *index, Error *error) {
    const char *known = NULL, *nearest = NULL, *dashes = strcmp(kind, "flag") == 0 ? "--" : "";
    for (*index = 0; (known = name_at(context, *index)); ++*index)
        if (strcmp(known, name) == 0) return true;
    Text message = {0}, all = {0};
    size_t nearest_distance = strlen(name) / 3 + 2;
    for (size_t i = 0; (known = name_at(context, i)); i++) {
        text_printf(&all, "%s%s%s", i ? ", " : "", dashes, known);
        size_t distance = edit_distance(name, known);
        if (distance < nearest_distance) {
            nearest = known;
            nearest_distance = distance;
        }
    }
    text_printf(&message, "unknown %s \"%s%s\".", kind, dashes, shortened(name, 40).text);
    if (nearest) text_printf(&message, " Did you mean %s%s?", dashes, nearest);
    if (all.size > 0) text_printf(&message, " The choices are: %s", text_string(&all));
    fail(error, "%s", text_string(&message));
    text_free(&message);
    text_free(&all);
    return false;
}

const char *solver_name(const void *rule, size_t index) {
    Solver solver;
    return solver_at(*(const RuleId *)rule, index, &solver) ? solver.name : NULL;
}

const char *workload_name(const void *rule, size_t index) {
    const Workload *workload = workload_at(*(const RuleId *)rule, index);
    return workload ? workload->name : NULL;
}

/* As find_name, but it says so if only the other rule has the name. */
static bool find_under(RuleId rule, const char *kind, const char *name, NameAt name_at,
                       size_t *index, Error *error) {
    if (find_name(kind, name, name_at, &rule, index, error)) return true;
    Error unknown;
    for (RuleId other = 0; other < RULE_COUNT; other++)
        if (find_name(kind, name, name_at, &other, index, &unknown))
            return fail(error, "the %s %s is only for --rule %s", kind, name, rule_names[other]);
    return false;
}

bool solver_under(RuleId rule, const char *name, Solver *solver, Error *error) {
    size_t index = 0;
    boggle_error reason;
    if (rules[rule]->refuses_solver && rules[rule]->refuses_solver(name, &reason))
        return fail(error, "%s", reason.cause);
    return find_under(rule, "solver", name, solver_name, &index, error) &&
           solver_at(rule, index, solver);
}

const Workload *workload_named(RuleId rule, const char *name, Error *error) {
    size_t index = 0;
    return find_under(rule, "workload", name, workload_name, &index, error)
               ? workload_at(rule, index)
               : NULL;
}

const char *listed_name(const void *names, size_t index) {
    return ((const char *const *)names)[index];
}
