#include "arguments.h"

#include "base/memory.h"
#include "command.h"
#include "names.h"

#include <stdlib.h>
#include <string.h>

static const char *flag_name(const void *command, size_t index) {
    return ((const Command *)command)->flags[index].name;
}

const char *flag_value(const Arguments *arguments, const char *name) {
    for (size_t i = 0; i < arguments->given_count; i++)
        if (strcmp(arguments->given[i].flag->name, name) == 0) return arguments->given[i].value;
    return NULL;
}

/* Takes the flag at *at, and its value if that is the next word. */
static bool parse_flag(Arguments *arguments, char *const **at, Error *error) {
    const char *word = **at + strspn(**at, "-"), *value = strchr(word, '=');
    Label name = label("%.*s", (int)strcspn(word, "="), word);
    size_t index = 0;
    if (!find_name("flag", name.text, flag_name, arguments->command, &index, error)) return false;
    const Flag *flag = &arguments->command->flags[index];
    if (value && !flag->value) return fail(error, "--%s takes no value", flag->name);
    if (value)
        value++;
    else if (flag->value && (*at)[1] && strncmp((*at)[1], "--", 2) != 0)
        value = *++*at;
    if (flag->value && (!value || !*value))
        return fail(error, "--%s needs a value: %s", flag->name, flag->value);
    bool may_repeat = flag->value && strchr(flag->value, '=');
    if (!may_repeat && flag_value(arguments, flag->name))
        return fail(error, "--%s is given twice", flag->name);
    APPEND(arguments->given, arguments->given_count, ((Given){flag, value ? value : ""}));
    return true;
}

bool parse_arguments(const Command *command, char *const *typed, Arguments *arguments,
                     Error *error) {
    size_t words = 0;
    while (typed[words]) words++;
    *arguments = (Arguments){
        .command = command, .typed = typed, .operands = allocate(words + 1, sizeof(char *))};
    bool in_flags = true;
    for (char *const *at = typed; *at; at++) {
        if (!in_flags || (*at)[0] != '-' || !(*at)[1]) {
            arguments->operands[arguments->operand_count++] = *at;
            if (command->starts_command && command->starts_command(arguments->operands[0]))
                in_flags = false;
        } else if (strcmp(*at, "--") == 0) {
            in_flags = false;
        } else if (strcmp(*at, "--help") == 0 || strcmp(*at, "-h") == 0) {
            return arguments->wants_help = true;
        } else if (!parse_flag(arguments, &at, error)) {
            return false;
        }
    }
    if (arguments->operand_count > command->most_operands)
        return fail(error, "unexpected \"%s\"; usage: boggle-bench %s %s",
                    arguments->operands[command->most_operands], command->name, command->usage[0]);
    return arguments->operand_count >= command->least_operands ||
           fail(error, "too few arguments; usage: boggle-bench %s %s", command->name,
                command->usage[0]);
}

void arguments_free(Arguments *arguments) {
    free(arguments->given);
    free(arguments->operands);
}

Label take_name(const char **at) {
    size_t length = strcspn(*at, ",");
    Label name = label("%.*s", (int)length, *at);
    *at = (*at)[length] ? *at + length + 1 : NULL;
    return name;
}
