/* The input is a command line, split at spaces. Each value goes through every kind of parser. */
#include "base/error.h"
#include "base/text.h"
#include "boggle.h"
#include "cli/arguments.h"
#include "cli/command.h"
#include "cli/help.h"
#include "cli/names.h"
#include "cli/values.h"
#include "problem/input.h"
#include "problem/solver.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

static void parse_value(const Arguments *arguments, const Given *given) {
    static List list;
    const char *name = given->flag->name;
    uint64_t whole = 0;
    double decimal = 0;
    boggle_cell cell;
    Error error;
    if (whole_flag(arguments, name, 1, 1000, &whole, &error) && (whole < 1 || whole > 1000))
        abort();
    if (decimal_flag(arguments, name, 1, 9, &decimal, &error) && !(decimal >= 1 && decimal <= 9))
        abort();
    if (cell_flag(arguments, name, &cell, &error) && (cell.y < -1 || cell.x < -1)) abort();
    if (numbers_flag(arguments, name, 100000, &list, &error) && list.items[0].length < 1) abort();
    if (sizes_flag(arguments, name, 4096, MOST_LIST, &list, &error) &&
        list.items[list.count - 1].cols > 4096)
        abort();
    solver_under(RULE_REUSE, given->value, &(Solver){0}, &error);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Text line = {0};
    char *words[33] = {NULL};
    text_append(&line, data, size);
    words[0] = strtok(text_string(&line), " \n");
    for (size_t i = 1; i < 32 && words[i - 1]; i++) words[i] = strtok(NULL, " \n");
    for (size_t i = 0; command_at(i); i++) {
        Arguments arguments;
        Error error;
        parse_arguments(command_at(i), words, &arguments, &error);
        for (size_t g = 0; g < arguments.given_count; g++)
            parse_value(&arguments, &arguments.given[g]);
        arguments_free(&arguments);
    }
    text_free(&line);
    return 0;
}
