/* The values of flags: numbers, sizes and lists of them. */
#include "values.h"

#include "arguments.h"
#include "base/label.h"
#include "command.h"
#include "names.h"
#include "problem/rule.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* Moves past the digits; false if there are none or the number is out of range. */
static bool take_whole(const char **at, uint64_t least, uint64_t most, uint64_t *value) {
    if (**at < '0' || **at > '9') return false; /* strtoull would take a sign or a space */
    char *end = NULL;
    errno = 0;
    *value = strtoull(*at, &end, 10);
    *at = end;
    return errno == 0 && *value >= least && *value <= most;
}

static bool take(const char **at, const char *mark) {
    if (strncmp(*at, mark, strlen(mark)) != 0) return false;
    *at += strlen(mark);
    return true;
}

static bool refuse(const char *name, const char *text, Label expected, Error *error) {
    return fail(error, "--%s: found \"%s\", expected %s", name, shortened(text, 40).text,
                expected.text);
}

bool whole_flag(const Arguments *arguments, const char *name, uint64_t least, uint64_t most,
                uint64_t *value, Error *error) {
    const char *text = flag_value(arguments, name), *at = text;
    return !text || (take_whole(&at, least, most, value) && !*at) ||
           refuse(name, text, label("a whole number from %" PRIu64 " to %" PRIu64, least, most),
                  error);
}

bool decimal_flag(const Arguments *arguments, const char *name, double least, double most,
                  double *value, Error *error) {
    const char *text = flag_value(arguments, name);
    if (!text) return true;
    char *end = NULL;
    *value = strtod(text, &end);
    return (end > text && !*end && *value >= least && *value <= most) ||
           refuse(name, text, label("a number from %g to %g", least, most), error);
}

bool choice_flag(const Arguments *arguments, const char *name, const char *const *choices,
                 size_t *index, Error *error) {
    const char *text = flag_value(arguments, name);
    return !text || find_name(name, text, listed_name, choices, index, error);
}

bool rule_flag(const Arguments *arguments, RuleId *rule, Error *error) {
    size_t index = arguments->command->rule;
    if (!choice_flag(arguments, "rule", rule_names, &index, error)) return false;
    *rule = (RuleId)index;
    return true;
}

/* Any number that is on no board becomes -1. */
static bool take_coordinate(const char **at, int *coordinate) {
    bool negative = take(at, "-");
    const char *digits = *at;
    uint64_t value = 0;
    *coordinate = take_whole(at, 0, negative ? 0 : BOGGLE_MAX_SIDE, &value) ? (int)value : -1;
    return *at > digits;
}

bool cell_flag(const Arguments *arguments, const char *name, boggle_cell *cell, Error *error) {
    const char *text = flag_value(arguments, name), *at = text;
    return !text ||
           (take_coordinate(&at, &cell->y) && take(&at, ",") && take_coordinate(&at, &cell->x) &&
            !*at) ||
           refuse(name, text, label("a row and a column, such as 2,0"), error);
}

static int ascending(const void *a, const void *b) {
    const Shape *x = a, *y = b;
    int64_t gap = (int64_t)x->length - (int64_t)y->length;
    if (gap == 0) gap = (int64_t)x->rows * x->cols - (int64_t)y->rows * y->cols;
    if (gap == 0) gap = x->rows - y->rows;
    return (gap > 0) - (gap < 0);
}

/* One of N, N..M or, among sizes, RxC. */
static bool take_items(const char **at, bool sizes, uint64_t most, size_t most_items, List *list) {
    uint64_t first = 0, last = 0, cols = 0;
    if (!take_whole(at, 1, most, &first)) return false;
    last = first;
    if (sizes && (take(at, "x") || take(at, "X") || take(at, "×"))) {
        if (!take_whole(at, 1, most, &cols)) return false;
    } else if (take(at, "..") && !take_whole(at, first, most, &last)) {
        return false;
    }
    if (last - first >= most_items - list->count) return false;
    for (uint64_t n = first; n <= last; n++)
        list->items[list->count++] =
            sizes ? (Shape){(int)n, (int)(cols ? cols : n), 0, 0} : (Shape){0, 0, (size_t)n, 0};
    return true;
}

static bool list_flag(const Arguments *arguments, const char *name, bool sizes, uint64_t most,
                      size_t most_items, List *list, Error *error) {
    const char *text = flag_value(arguments, name), *at = text;
    if (!text) return true;
    list->count = 0;
    bool sound = take_items(&at, sizes, most, most_items, list);
    while (sound && take(&at, ",")) sound = take_items(&at, sizes, most, most_items, list);
    qsort(list->items, list->count, sizeof *list->items, ascending);
    if (sound && !*at) return true;
    Label one = sizes ? label("a size such as 5 or 4x6, with sides from 1 to %" PRIu64, most)
                      : label("a whole number from 1 to %" PRIu64, most);
    return refuse(name, text,
                  most_items == 1 ? one
                                  : label("%s, or a list of up to %zu such as 4,8,16 or 2..10",
                                          one.text, most_items),
                  error);
}

bool numbers_flag(const Arguments *arguments, const char *name, size_t most, List *list,
                  Error *error) {
    return list_flag(arguments, name, false, most, MOST_LIST, list, error);
}

bool sizes_flag(const Arguments *arguments, const char *name, int most_side, size_t most_items,
                List *list, Error *error) {
    return list_flag(arguments, name, true, (uint64_t)most_side, most_items, list, error);
}

bool shape_flags(const Arguments *arguments, RuleId rule, int most_side, size_t most_length,
                 Shape *shape, Error *error) {
    List size = {1, {rules[rule]->lesson.usual}};
    uint64_t length = shape->length;
    bool sound = sizes_flag(arguments, "size", most_side, 1, &size, error) &&
                 whole_flag(arguments, "length", 1, most_length, &length, error);
    *shape = (Shape){size.items[0].rows, size.items[0].cols, (size_t)length, shape->count};
    return sound;
}
