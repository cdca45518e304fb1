/* Looking things up by name, with a suggestion for a slip of the keys. */
#include "base/label.h"
#include "cli.h"

#include <ctype.h>
#include <string.h>

static size_t least(size_t a, size_t b) {
    return a < b ? a : b;
}

/* Insertions, deletions, substitutions and swaps of neighbours; letter case is free. */
static size_t edit_distance(const char *typed, const char *name) {
    enum { LONGEST = 32 };
    size_t rows = strnlen(typed, LONGEST), cols = strnlen(name, LONGEST);
    size_t cost[LONGEST + 1][LONGEST + 1];
    for (size_t i = 0; i <= rows; i++)
        for (size_t j = 0; j <= cols; j++) {
            cost[i][j] = i + j;
            if (i == 0 || j == 0) continue;
            bool differ = tolower((unsigned char)typed[i - 1]) != name[j - 1];
            cost[i][j] =
                least(cost[i - 1][j - 1] + differ, least(cost[i - 1][j], cost[i][j - 1]) + 1);
            if (i > 1 && j > 1 && typed[i - 1] == name[j - 2] && typed[i - 2] == name[j - 1])
                cost[i][j] = least(cost[i][j], cost[i - 2][j - 2] + 1);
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
        if (distance < nearest_distance) nearest = known, nearest_distance = distance;
    }
    text_printf(&message, "unknown %s \"%s%s\".", kind, dashes, shortened(name, 40).text);
    if (nearest) text_printf(&message, " Did you mean %s%s?", dashes, nearest);
    if (all.size > 0) text_printf(&message, " The choices are: %s", text_string(&all));
    fail(error, "%s", text_string(&message));
    text_free(&message);
    text_free(&all);
    return false;
}

static const char *solver_name(const void *context, size_t index) {
    (void)context;
    return boggle_solver_at(index) ? boggle_solver_at(index)->name : NULL;
}

static const char *workload_name(const void *context, size_t index) {
    (void)context;
    return workload_at(index) ? workload_at(index)->name : NULL;
}

const boggle_solver *solver_named(const char *name, Error *error) {
    size_t index = 0;
    return find_name("solver", name, solver_name, NULL, &index, error) ? boggle_solver_at(index)
                                                                       : NULL;
}

const Workload *workload_named(const char *name, Error *error) {
    size_t index = 0;
    return find_name("workload", name, workload_name, NULL, &index, error) ? workload_at(index)
                                                                           : NULL;
}

const char *listed_name(const void *names, size_t index) {
    return ((const char *const *)names)[index];
}
